import { queries } from '@cobijo/domain/registry/queries';
import { HandCoins } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { useWorkList } from '@/shared/staff/use-work-list';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { TabLinks } from '@/ui/tab-links';
import { DecisionDialog, type PendingDecision } from './decision-dialog';
import { HeldRow } from './held-row';
import { NoticesSetAside } from './notices-set-aside';
import { HELD_PER_PAGE, useOpenHeldCount } from './open-held';

const OPEN = { search: '', query: queries.openHeldPayments(), empty: 'No hay pagos retenidos' };
const SETTLED = {
  search: '?ver=resueltos',
  query: queries.settledHeldPayments(),
  empty: 'Todavía no hay pagos resueltos',
};

export function HeldPaymentsPage() {
  const [parameters] = useSearchParams();
  const tab = parameters.get('ver') === 'resueltos' ? SETTLED : OPEN;
  const payments = useWorkList('heldPayment', tab.query, HELD_PER_PAGE);
  const open = dataOf(useOpenHeldCount());
  // Kept here because a settled row leaves the list before its answer arrives.
  const [deciding, setDeciding] = useState<PendingDecision | null>(null);

  return (
    <StaffScreen
      title="Pagos retenidos"
      lead="Dinero que llegó y no se pudo acreditar solo, o que el pagador reclamó. Espera aquí su decisión."
    >
      <NoticesSetAside />
      <TabLinks
        label="Listas de pagos"
        tabs={[
          { search: OPEN.search, label: 'Por resolver', count: open },
          { search: SETTLED.search, label: 'Resueltos' },
        ]}
        current={tab.search}
      />
      <LiveView live={payments}>
        {(page) => (
          <Stack gap={3}>
            {page.rows.length === 0 && !page.isOneItem && (
              <EmptyState title={tab.empty} icon={HandCoins}>
                Los nuevos aparecen solos, sin recargar.
              </EmptyState>
            )}
            {page.rows.map((held) => (
              <HeldRow
                key={held.id}
                held={held}
                onDecide={(decision) => setDeciding({ held, decision })}
              />
            ))}
            <Pager page={page} />
          </Stack>
        )}
      </LiveView>
      {deciding && <DecisionDialog {...deciding} onClose={() => setDeciding(null)} />}
    </StaffScreen>
  );
}
