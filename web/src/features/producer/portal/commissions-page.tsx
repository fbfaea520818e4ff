import { formatRate } from '@cobijo/domain/shared/rate';
import type { ProducerBalance } from '@cobijo/domain/producers/pay/records';
import { paths } from '@/lib/paths';
import { useUrlFilters } from '@/lib/use-url-filters';
import { Commissions } from '@/shared/producers/commissions';
import { BalanceCard } from '@/shared/producers/pay/balance-card';
import { Statements } from '@/shared/producers/pay/statements';
import { useBalance } from '@/shared/producers/pay/use-balance';
import { ButtonLink } from '@/ui/button';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { Main, PageHeading } from '@/ui/page';
import { TabLinks } from '@/ui/tab-links';
import { useProducer } from './use-producer';

const STATEMENTS = '?ver=liquidaciones';
const TABS = [
  { search: '', label: 'Pago por pago' },
  { search: STATEMENTS, label: 'Liquidaciones' },
];

const Standing = ({ balance }: { balance: ProducerBalance }) => (
  <>
    <BalanceCard balance={balance} reader="producer" />
    {!balance.account && (
      <Notice
        tone="warning"
        title="Para pagarle necesitamos su CUIT y su CBU"
        action={
          <ButtonLink to={paths.producerDetails} size="sm">
            Ir a Mis datos
          </ButtonLink>
        }
      />
    )}
  </>
);

export function CommissionsPage() {
  const producer = useProducer();
  const showsStatements = useUrlFilters<'ver'>().get('ver') === 'liquidaciones';
  return (
    <Main title="Comisiones">
      <PageHeading
        title="Comisiones"
        lead={`Hoy gana el ${formatRate(producer.commissionRate)} de cada pago cobrado. Cada pago conserva el porcentaje del día en que se hizo.`}
      />
      <LiveView live={useBalance(producer)}>{(balance) => <Standing balance={balance} />}</LiveView>
      <TabLinks label="Comisiones" tabs={TABS} current={showsStatements ? STATEMENTS : ''} />
      {showsStatements ? (
        <Statements producerId={producer.id} hasLines />
      ) : (
        <Commissions producer={producer} />
      )}
    </Main>
  );
}
