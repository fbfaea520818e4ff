import { formatRate } from '@cobijo/domain/shared/rate';
import { Main, PageHeading } from '@/ui/page';
import { Commissions } from '@/shared/producers/commissions';
import { useProducer } from './use-producer';

export function CommissionsPage() {
  const producer = useProducer();
  return (
    <Main title="Comisiones">
      <PageHeading
        title="Comisiones"
        lead={`Hoy gana el ${formatRate(producer.commissionRate)} de cada pago cobrado. Cada pago conserva el porcentaje del día en que se hizo.`}
      />
      <Commissions producer={producer} />
    </Main>
  );
}
