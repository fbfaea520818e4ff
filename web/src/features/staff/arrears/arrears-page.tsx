import { DUE_SOON_DAYS } from '@cobijo/domain/billing/arrears/debt';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { CalendarCheck } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { useLiveList } from '@/lib/live/use-live-list';
import { useToday } from '@/lib/use-today';
import { usePrices } from '@/shared/billing/use-prices';
import { ExportMembersButton } from '@/shared/staff/export-members-button';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { useActivity } from '@/shared/staff/use-activity';
import { LiveView, UnreadyView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { TabLinks } from '@/ui/tab-links';
import { ArrearsTable } from './arrears-table';

const ROWS_PER_PAGE = 20;

export function ArrearsPage() {
  const today = useToday();
  const overdue = {
    search: '',
    label: 'En mora',
    query: queries.members({ owingOn: today }),
    empty: 'Nadie tiene cuotas vencidas',
  };
  const dueSoon = {
    search: '?ver=por-vencer',
    label: `Vencen en ${DUE_SOON_DAYS} días`,
    query: queries.membersFallingDue({ from: today, through: addDays(today, DUE_SOON_DAYS) }),
    empty: 'No hay vencimientos en estos días',
  };
  const tab = useSearchParams()[0].get('ver') === 'por-vencer' ? dueSoon : overdue;
  const members = useLiveList(tab.query, ROWS_PER_PAGE);
  const counts = dataOf(useLiveTotals([overdue.query, dueSoon.query], useActivity()));
  const published = usePrices();
  return (
    <StaffScreen
      title="Lista de mora"
      lead="A quién escribirle hoy, desde la deuda más antigua. No figura quien tiene una baja."
      aside={
        <ExportMembersButton
          filters={{ search: '', isOwing: tab === overdue, isFallingDue: tab === dueSoon }}
          count={counts?.[tab === overdue ? 0 : 1]}
        />
      }
    >
      <TabLinks
        label="Listas de mora"
        tabs={[overdue, dueSoon].map(({ search, label }, at) => ({
          search,
          label,
          count: counts?.[at],
        }))}
        current={tab.search}
      />
      <LiveView live={members}>
        {(page) => {
          if (page.rows.length === 0) return <EmptyState title={tab.empty} icon={CalendarCheck} />;
          if (published.status !== 'ready') return <UnreadyView state={published} />;
          return (
            <>
              <ArrearsTable label={tab.label} members={page.rows} prices={published.prices.list} />
              <Pager page={page} />
            </>
          );
        }}
      </LiveView>
    </StaffScreen>
  );
}
