import { paths } from '@/lib/paths';
import { CashCard } from '@/shared/producers/pay/cash-card';
import { CashMovements } from '@/shared/producers/pay/cash-movements';
import { useBalance } from '@/shared/producers/pay/use-balance';
import { ButtonLink } from '@/ui/button';
import { LiveView } from '@/ui/live-view';
import { Main, PageHeading } from '@/ui/page';
import { useProducer } from './use-producer';

export function CashPage() {
  const producer = useProducer();
  return (
    <Main title="Efectivo">
      <PageHeading
        title="Efectivo"
        lead="Lo que cobró, lo que rindió y sus recibos. Para cobrar, abra la ficha de su cliente."
        aside={
          <ButtonLink to={paths.producerHome} variant="secondary">
            Buscar un cliente
          </ButtonLink>
        }
      />
      <LiveView live={useBalance(producer)}>{(balance) => <CashCard balance={balance} />}</LiveView>
      <CashMovements producerId={producer.id} />
    </Main>
  );
}
