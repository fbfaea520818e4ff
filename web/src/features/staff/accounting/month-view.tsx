import { monthOf, type Month } from '@cobijo/domain/shared/calendar/days';
import type { ComponentType } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useToday } from '@/lib/use-today';
import { Badge } from '@/ui/badge';
import { LiveView } from '@/ui/live-view';
import { TabLinks } from '@/ui/tab-links';
import { AccountTable } from './account-table';
import { selectionIn, TAB_PARAMETER, tabAddress, type Tab } from './address';
import { Breakdowns } from './breakdowns';
import { ClosingSteps } from './closing-steps';
import { EntryList } from './entry-list';
import { MonthSummary } from './month-summary';
import { useBookedMonth, type BookedMonth } from './use-books';

const TABS: { tab: Tab; label: string }[] = [
  { tab: 'cierre', label: 'Cierre' },
  { tab: 'cobros', label: 'Cobros' },
  { tab: 'cuentas', label: 'Cuentas' },
  { tab: 'asientos', label: 'Asientos' },
  { tab: 'aseguradora', label: 'Aseguradora' },
];

export interface MonthViewProps {
  month: Month;
  InsurerMonth: ComponentType<{ month: Month }>;
}

function Status({ closed, hasEnded }: Pick<BookedMonth, 'closed'> & { hasEnded: boolean }) {
  if (closed) return <Badge tone="success">Cerrado</Badge>;
  return hasEnded ? <Badge tone="warning">Sin cerrar</Badge> : <Badge tone="info">En curso</Badge>;
}

/** Each tab reads its own records only while it is open. */
export function MonthView({ month, InsurerMonth }: MonthViewProps) {
  const [parameters] = useSearchParams();
  const hasEnded = month < monthOf(useToday());
  const tabs = TABS.filter(({ tab }) => hasEnded || tab !== 'cierre');
  const asked = tabs.find(({ tab }) => tab === parameters.get(TAB_PARAMETER))?.tab;
  const open = asked ?? (hasEnded ? 'cierre' : 'cobros');
  return (
    <LiveView live={useBookedMonth(month)}>
      {({ totals, closed }) => (
        <>
          <MonthSummary
            month={month}
            totals={totals}
            status={<Status closed={closed} hasEnded={hasEnded} />}
          />
          <TabLinks
            label="Vistas del mes"
            tabs={tabs.map(({ tab, label }) => ({ search: tabAddress(month, tab), label }))}
            current={tabAddress(month, open)}
          />
          {open === 'cierre' && <ClosingSteps month={month} closed={closed} />}
          {open === 'cobros' && <Breakdowns month={month} totals={totals} />}
          {open === 'cuentas' && <AccountTable month={month} totals={totals} />}
          {open === 'asientos' && (
            <EntryList month={month} totals={totals} selection={selectionIn(parameters)} />
          )}
          {open === 'aseguradora' && <InsurerMonth month={month} />}
        </>
      )}
    </LiveView>
  );
}
