import { firstBusinessDay } from '@cobijo/domain/shared/calendar/business-days';
import { addMonths, monthOf, weekdayOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { useToday } from '@/lib/use-today';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';

const MONTHS_SHOWN = 6;
const WEEKDAYS = ['domingo', 'lunes', 'martes', 'miércoles', 'jueves', 'viernes', 'sábado'];

/** What the decreed days do to the coming certificates. */
export function FirstBusinessDays({ decreed }: { decreed: Day[] }) {
  const today = useToday();
  const first = firstBusinessDay(monthOf(today), decreed) < today ? 1 : 0;
  const items = Array.from({ length: MONTHS_SHOWN }, (_, at) => {
    const month = monthOf(addMonths(today, first + at));
    const day = firstBusinessDay(month, decreed);
    const value = (
      <Cluster gap={2}>
        {day !== firstBusinessDay(month) && <Badge tone="info">Movido</Badge>}
        {WEEKDAYS[weekdayOf(day)]} {Number(day.slice(8))}
      </Cluster>
    );
    return { term: formatMonth(month), value };
  });
  return (
    <Card title="Primeros días hábiles">
      <Muted small>Es el día en que salen los certificados de cada mes.</Muted>
      <DescriptionList items={items} />
    </Card>
  );
}
