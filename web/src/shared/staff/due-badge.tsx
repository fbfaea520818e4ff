import { urgencyOf } from '@cobijo/domain/people/work/item';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useToday } from '@/lib/use-today';
import { Badge } from '@/ui/badge';

export function DueBadge({ dueOn }: { dueOn: Day }) {
  switch (urgencyOf({ dueOn }, useToday())) {
    case 'overdue':
      return <Badge tone="danger">Venció el {formatDay(dueOn)}</Badge>;
    case 'today':
      return <Badge tone="warning">Vence hoy</Badge>;
    case 'later':
      return <Badge>Vence el {formatDay(dueOn)}</Badge>;
  }
}
