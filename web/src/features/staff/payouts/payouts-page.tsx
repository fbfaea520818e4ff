import { queries } from '@cobijo/domain/registry/queries';
import { Banknote } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { useWorkList } from '@/shared/staff/use-work-list';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { TabLinks } from '@/ui/tab-links';
import { PayoutRow } from './payout-row';
import styles from './payouts.module.css';

const PAGE_SIZE = 15;

const DUE = {
  search: '',
  label: 'Por pagar',
  query: queries.duePayouts(),
  empty: 'No hay nada por pagar',
};

const PAID = {
  search: '?ver=pagados',
  label: 'Pagados',
  query: queries.paidPayouts(),
  empty: 'Todavía no se pagó ninguno',
};

export function PayoutsPage() {
  const tab = useSearchParams()[0].get('ver') === 'pagados' ? PAID : DUE;
  const payouts = useWorkList(tab === DUE ? 'payout' : [], tab.query, PAGE_SIZE);
  return (
    <StaffScreen
      title="Egresos"
      lead="Lo que debemos pagar, por vencimiento. Transfiera desde el banco y anótelo aquí."
    >
      <TabLinks label="Listas de egresos" tabs={[DUE, PAID]} current={tab.search} />
      <LiveView live={payouts}>
        {(page) => (
          <Stack gap={3}>
            {page.rows.length > 0 && (
              <ul className={styles.list} aria-label={tab.label}>
                {page.rows.map((payout) => (
                  <PayoutRow key={payout.id} payout={payout} />
                ))}
              </ul>
            )}
            {page.rows.length === 0 && !page.isOneItem && (
              <EmptyState title={tab.empty} icon={Banknote}>
                Los nuevos aparecen solos, sin recargar.
              </EmptyState>
            )}
            <Pager page={page} />
          </Stack>
        )}
      </LiveView>
    </StaffScreen>
  );
}
