import { HISTORY_MISSING } from '@cobijo/domain/billing/journal/closing';
import { firstDayOf, monthOf } from '@cobijo/domain/shared/calendar/days';
import { MONTH_PARAMETER } from '@cobijo/domain/shared/site-routes';
import { useState } from 'react';
import { dataOf } from '@/lib/live/live';
import { useToday } from '@/lib/use-today';
import { useUrlFilters } from '@/lib/use-url-filters';
import { monthOptions } from '@/shared/producers/months';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Select } from '@/ui/form/controls';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { MonthView, type MonthViewProps } from './month-view';
import { useBooks } from './use-books';

export function AccountingPage({ InsurerMonth }: Pick<MonthViewProps, 'InsurerMonth'>) {
  const today = useToday();
  const filters = useUrlFilters<typeof MONTH_PARAMETER>();
  const live = useBooks();
  const books = dataOf(live);
  // The month that waited stays on screen once it is closed, since its files come next.
  const [awaited, setAwaited] = useState<string>();
  const waiting = books?.awaiting.at(-1);
  if (waiting && waiting !== awaited) setAwaited(waiting);

  const options = books ? monthOptions(today, firstDayOf(books.firstMonth)) : [];
  const asked = options.find(({ value }) => value === filters.get(MONTH_PARAMETER))?.value;
  const month = asked ?? awaited ?? monthOf(today);
  return (
    <StaffScreen
      title="Contabilidad"
      lead="Lo que entró y salió en cada mes. Cada cifra abre sus asientos."
      aside={
        books && (
          <Select
            label="Mes"
            hideLabel
            options={options}
            value={month}
            onChange={({ target }) => filters.set(MONTH_PARAMETER, target.value)}
          />
        )
      }
    >
      {books?.lacksHistory && (
        <Notice tone="warning" title="Estas cifras están incompletas">
          {HISTORY_MISSING}
        </Notice>
      )}
      <LiveView live={live}>
        {() => <MonthView key={month} month={month} InsurerMonth={InsurerMonth} />}
      </LiveView>
    </StaffScreen>
  );
}
