import { HOLD_REASONS } from '@cobijo/domain/billing/ledger/hold-reasons';
import { queries } from '@cobijo/domain/registry/queries';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { TabLinks } from '@/ui/tab-links';
import { TRANSFERS_PER_PAGE, usePendingCount } from './pending-count';
import type { HeldTransfer } from './review-form';
import { TransferRow } from './transfer-row';
import { useReviewDrafts } from './use-review-drafts';

const PENDING = {
  search: '',
  query: queries.pendingTransfers(),
  empty: 'No hay transferencias pendientes',
};
const REVIEWED = {
  search: '?ver=revisadas',
  query: queries.reviewedTransfers(),
  empty: 'Todavía no hay transferencias revisadas',
};

export function TransfersPage() {
  const [parameters] = useSearchParams();
  const tab = parameters.get('ver') === 'revisadas' ? REVIEWED : PENDING;
  const transfers = useLiveList(tab.query, TRANSFERS_PER_PAGE);
  const pending = dataOf(usePendingCount());
  const drafts = useReviewDrafts();
  // Kept here because an approved row leaves the list before its answer arrives.
  const [held, setHeld] = useState<HeldTransfer | null>(null);

  return (
    <StaffScreen
      title="Transferencias"
      lead="Compare cada una con el extracto del banco antes de aprobarla."
    >
      <TabLinks
        label="Listas de transferencias"
        tabs={[
          { search: PENDING.search, label: 'Pendientes', count: pending },
          { search: REVIEWED.search, label: 'Revisadas' },
        ]}
        current={tab.search}
      />
      <LiveView live={transfers}>
        {(page) =>
          page.rows.length === 0 ? (
            <EmptyState title={tab.empty}>Las nuevas aparecen solas, sin recargar.</EmptyState>
          ) : (
            <>
              <Stack gap={3}>
                {page.rows.map((transfer) => (
                  <TransferRow
                    key={transfer.id}
                    transfer={transfer}
                    draft={drafts.draftOf(transfer)}
                    onChange={(change) => drafts.edit(transfer, change)}
                    onHeld={setHeld}
                  />
                ))}
              </Stack>
              <Pager page={page} />
            </>
          )
        }
      </LiveView>
      {held && (
        <Dialog
          title="El pago quedó retenido"
          onClose={() => setHeld(null)}
          actions={
            <>
              <ButtonLink to={paths.adminHeld} variant="secondary">
                Ir a pagos retenidos
              </ButtonLink>
              <Button onClick={() => setHeld(null)}>Entendido</Button>
            </>
          }
        >
          <Notice tone="warning" title={HOLD_REASONS[held.reason]} />
          <p>
            La transferencia de <strong>{held.holderName}</strong> quedó registrada como recibida,
            pero no se acreditó y no da cobertura. El dinero queda retenido hasta que se acredite o
            se devuelva, y el cliente lo ve en su cuenta.
          </p>
        </Dialog>
      )}
    </StaffScreen>
  );
}
