import { queries } from '@cobijo/domain/registry/queries';
import { Landmark } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { ButtonLink } from '@/ui/button';
import { TabLinks } from '@/ui/tab-links';
import { BatchList } from './batch-list';
import { DuePayouts, PayoutList } from './payout-lists';
import { BATCH_PARAMETER, BATCHES_SEARCH, PAID_SEARCH } from './searches';

const TABS = [
  { search: '', label: 'Por pagar' },
  { search: BATCHES_SEARCH, label: 'Lotes' },
  { search: PAID_SEARCH, label: 'Pagados' },
];

function CurrentList({ tab, batchId }: { tab: string; batchId: string | null }) {
  if (batchId)
    return (
      <PayoutList
        label="Pagos del lote"
        query={queries.payoutsInBatch(batchId)}
        empty="Este lote ya no tiene pagos"
      />
    );
  if (tab === PAID_SEARCH)
    return (
      <PayoutList
        label="Pagados"
        query={queries.paidPayouts()}
        empty="Todavía no se pagó ninguno"
      />
    );
  return tab === BATCHES_SEARCH ? <BatchList /> : <DuePayouts />;
}

export function PayoutsPage() {
  const [parameters] = useSearchParams();
  const batchId = parameters.get(BATCH_PARAMETER);
  const wanted = batchId ? BATCHES_SEARCH : `?ver=${parameters.get('ver') ?? ''}`;
  const tab = TABS.find(({ search }) => search === wanted)?.search ?? '';
  return (
    <StaffScreen
      title="Egresos"
      lead="Siniestros, reintegros, comisiones y rendiciones por pagar, por vencimiento."
      aside={
        <ButtonLink to={paths.adminReconciliation} variant="secondary" icon={Landmark}>
          Marcar desde el extracto
        </ButtonLink>
      }
    >
      <TabLinks label="Listas de egresos" tabs={TABS} current={tab} />
      <CurrentList tab={tab} batchId={batchId} />
    </StaffScreen>
  );
}
