import { queries } from '@cobijo/domain/registry/queries';
import { readTrackingCode } from '@cobijo/domain/shared/identifiers/codes';
import { ClipboardList, Plus } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { Permitted } from '@/shared/staff/permitted';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { useActivity } from '@/shared/staff/use-activity';
import { useWorkList } from '@/shared/staff/use-work-list';
import { Button } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { TabLinks } from '@/ui/tab-links';
import { DecisionDialog, type PendingDecision } from './decision-dialog';
import { RecordRequestDialog } from './record-request-dialog';
import { RequestRow } from './request-row';

/** Few, because each row also reads its member. */
const PER_PAGE = 10;

const PENDING = {
  search: '',
  label: 'Pendientes',
  query: queries.pendingRequests(),
  empty: 'No hay solicitudes pendientes',
};
const UNMATCHED = {
  search: '?ver=sin-titular',
  label: 'Sin titular',
  query: queries.unmatchedRequests(),
  empty: 'No hay solicitudes sin titular',
};
const CLOSED = {
  search: '?ver=cerradas',
  label: 'Cerradas',
  query: queries.closedRequests(),
  empty: 'Todavía no hay solicitudes cerradas',
};
const TABS = [PENDING, UNMATCHED, CLOSED];

/** Where a search by tracking code leads. */
const tabOfCode = (code: string) => ({
  search: `?codigo=${code}`,
  label: code,
  query: queries.requestsWithCode(code),
  empty: 'No hay una solicitud con ese código',
});

export function RequestsPage() {
  const [address] = useSearchParams();
  const code = readTrackingCode(address.get('codigo') ?? '');
  const tabs = code ? [...TABS, tabOfCode(code)] : TABS;
  const asked = code ? `?codigo=${code}` : `?ver=${address.get('ver') ?? ''}`;
  const tab = tabs.find(({ search }) => search === asked) ?? PENDING;
  const requests = useWorkList(['request', 'refund'], tab.query, PER_PAGE);
  const counts = dataOf(useLiveTotals([PENDING.query, UNMATCHED.query], useActivity()));
  // Kept here because a closed row leaves the list before its answer arrives.
  const [deciding, setDeciding] = useState<PendingDecision | null>(null);
  const [isFiling, setFiling] = useState(false);
  return (
    <StaffScreen
      title="Solicitudes"
      lead="Arrepentimientos, bajas, reintegros y pedidos sobre datos personales. Primero, lo que vence antes."
      aside={
        <Permitted to="requests.handle">
          <Button variant="secondary" icon={Plus} onClick={() => setFiling(true)}>
            Registrar una solicitud
          </Button>
        </Permitted>
      }
    >
      <TabLinks
        label="Listas de solicitudes"
        tabs={tabs.map(({ search, label }, index) => ({ search, label, count: counts?.[index] }))}
        current={tab.search}
      />
      <LiveView live={requests}>
        {(page) => (
          <Stack gap={3}>
            {page.rows.length === 0 && !page.isOneItem && (
              <EmptyState title={tab.empty} icon={ClipboardList}>
                Las nuevas aparecen solas, sin recargar.
              </EmptyState>
            )}
            {page.rows.map((request) => (
              <RequestRow key={request.id} request={request} onDecide={setDeciding} />
            ))}
            <Pager page={page} />
          </Stack>
        )}
      </LiveView>
      {deciding && <DecisionDialog {...deciding} onClose={() => setDeciding(null)} />}
      {isFiling && <RecordRequestDialog onClose={() => setFiling(false)} />}
    </StaffScreen>
  );
}
