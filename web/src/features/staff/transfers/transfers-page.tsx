import { HOLD_REASONS } from '@cobijo/domain/billing/ledger/hold-reasons';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import { queries } from '@cobijo/domain/registry/queries';
import { SearchX } from 'lucide-react';
import { useRef, useState } from 'react';
import { dataOf } from '@/lib/live/live';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { ExportListButton } from '@/shared/staff/export-list-button';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { useWorkList } from '@/shared/staff/use-work-list';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { Pager } from '@/ui/pager';
import { SearchBox } from '@/ui/search-box';
import { EmptyState } from '@/ui/states';
import { TabLinks } from '@/ui/tab-links';
import { TRANSFERS_PER_PAGE, usePendingCount } from './pending-count';
import type { HeldTransfer } from './review-form';
import { TransferTable } from './transfer-table';
import styles from './transfers.module.css';
import { useReviewDrafts } from './use-review-drafts';
import { focusRow } from './use-row-keys';

const PENDING = {
  view: '',
  label: 'Pendientes',
  query: queries.pendingTransfers(),
  matching: (terms: string[]) => queries.transfersMatching(terms, ['pendiente']),
  empty: 'No hay transferencias pendientes',
};
const REVIEWED = {
  view: 'revisadas',
  label: 'Revisadas',
  query: queries.reviewedTransfers(),
  matching: (terms: string[]) => queries.transfersMatching(terms, ['aprobada', 'rechazada']),
  empty: 'Todavía no hay transferencias revisadas',
};

/** A search goes along to the other list. */
function addressOf({ view }: { view: string }, typed: string) {
  const address = new URLSearchParams({
    ...(view && { ver: view }),
    ...(typed && { buscar: typed }),
  });
  return address.size > 0 ? `?${address.toString()}` : '';
}

export function TransfersPage() {
  const address = useUrlFilters<'ver' | 'buscar'>();
  const tab = address.get('ver') === REVIEWED.view ? REVIEWED : PENDING;
  const typed = address.get('buscar');
  const terms = searchTermsOf(typed);
  const isSearch = terms.length > 0;
  const transfers = useWorkList(
    isSearch ? [] : 'transfer',
    isSearch ? tab.matching(terms) : tab.query,
    TRANSFERS_PER_PAGE,
  );
  const pending = dataOf(usePendingCount());
  const drafts = useReviewDrafts();
  const table = useRef<HTMLTableElement>(null);
  // Kept here because an approved row leaves the list before its answer arrives.
  const [held, setHeld] = useState<HeldTransfer | null>(null);

  return (
    <StaffScreen
      title="Transferencias"
      lead="Compare cada una con el extracto del banco antes de aprobarla."
      aside={
        <ExportListButton
          names={['transferencia', 'transferencias']}
          columns="su titular, su referencia, su importe y su estado"
          count={tab === PENDING && !isSearch ? pending : undefined}
          request={{ table: 'transfers', params: { search: typed, isReviewed: tab === REVIEWED } }}
        />
      }
    >
      <div className={styles.tools}>
        <TabLinks
          label="Listas de transferencias"
          tabs={[
            { search: addressOf(PENDING, typed), label: PENDING.label, count: pending },
            { search: addressOf(REVIEWED, typed), label: REVIEWED.label },
          ]}
          current={addressOf(tab, typed)}
        />
        <search>
          <SearchBox
            label="Buscar una transferencia"
            hideLabel
            placeholder="Nombre, CUIL, referencia o importe"
            value={typed}
            onSearch={(text) => address.set('buscar', text)}
            onKeyDown={(event) => {
              if (event.key !== 'ArrowDown') return;
              event.preventDefault();
              focusRow(table.current, 0);
            }}
          />
        </search>
      </div>
      <LiveView live={transfers}>
        {(page) => {
          if (page.rows.length === 0 && page.isOneItem) return null;
          if (page.rows.length === 0)
            return isSearch ? (
              <EmptyState
                title={`Ninguna coincide entre las ${tab.label.toLowerCase()}`}
                icon={SearchX}
              >
                De un nombre alcanza con el comienzo. El correo, los números y los códigos van
                completos.
              </EmptyState>
            ) : (
              <EmptyState title={tab.empty}>Las nuevas aparecen solas, sin recargar.</EmptyState>
            );
          return (
            <Stack gap={3}>
              <p className={styles.keys}>
                <kbd>↓</kbd> <kbd>↑</kbd> cambian de fila · <kbd>A</kbd> Aprobada · <kbd>R</kbd>{' '}
                Rechazada · <kbd>P</kbd> Pendiente · <kbd>Enter</kbd> sobre Guardar confirma
              </p>
              <TransferTable
                tableRef={table}
                label={tab.label}
                transfers={page.rows}
                drafts={drafts}
                onHeld={setHeld}
              />
              <Pager page={page} />
            </Stack>
          );
        }}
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
