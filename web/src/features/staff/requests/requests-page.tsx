import { queries } from '@cobijo/domain/registry/queries';
import { ClipboardList, Plus } from 'lucide-react';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useActivity } from '@/shared/staff/use-activity';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { useLiveList } from '@/lib/live/use-live-list';
import { Button } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Main, PageHeading } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { DecisionDialog, type Deciding } from './decision-dialog';
import { FileDialog } from './record-request-dialog';
import { RequestRow } from './request-row';
import styles from '@/features/staff/transfers/transfers.module.css';

const PER_PAGE = 20;

const PENDING = {
  view: null,
  label: 'Pendientes',
  query: queries.pendingRequests(),
  empty: 'No hay solicitudes pendientes',
};
const UNMATCHED = {
  view: 'sin-titular',
  label: 'Sin titular',
  query: queries.unmatchedRequests(),
  empty: 'No hay solicitudes sin titular',
};
const CLOSED = {
  view: 'cerradas',
  label: 'Cerradas',
  query: queries.closedRequests(),
  empty: 'Todavía no hay solicitudes cerradas',
};
const TABS = [PENDING, UNMATCHED, CLOSED];

export function RequestsPage() {
  const view = useSearchParams()[0].get('ver');
  const tab = TABS.find((each) => each.view === view) ?? PENDING;
  const requests = useLiveList(tab.query, PER_PAGE);
  const counts = dataOf(useLiveTotals([PENDING.query, UNMATCHED.query], useActivity()));
  // Kept here because a closed row leaves the list before its answer arrives.
  const [deciding, setDeciding] = useState<Deciding | null>(null);
  const [isFiling, setFiling] = useState(false);
  return (
    <Main title="Solicitudes">
      <PageHeading
        title="Solicitudes"
        lead="Arrepentimientos, bajas, reintegros y pedidos sobre datos personales. Primero, lo que vence antes."
        aside={
          <Button variant="secondary" icon={Plus} onClick={() => setFiling(true)}>
            Registrar una solicitud
          </Button>
        }
      />
      <nav aria-label="Listas de solicitudes" className={styles.tabs}>
        {TABS.map((each, index) => (
          <Link
            key={each.label}
            to={{ search: each.view ? `?ver=${each.view}` : '' }}
            aria-current={each === tab ? 'page' : undefined}
          >
            {each.label}
            {counts?.[index] ? ` (${counts[index]})` : ''}
          </Link>
        ))}
      </nav>
      <LiveView live={requests}>
        {(page) => (
          <Stack gap={3}>
            {page.rows.length === 0 && (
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
      {isFiling && <FileDialog onClose={() => setFiling(false)} />}
    </Main>
  );
}
