import type { Order } from '@cobijo/domain/billing/orders/records';
import { paths } from '@/lib/paths';
import { Whose } from '@/ui/account-owner';
import { ButtonLink } from '@/ui/button';
import { Cluster } from '@/ui/layout';
import { PageHeading } from '@/ui/page';

export const NoOpenOrder = ({ order }: { order: Order | null }) => (
  <>
    <PageHeading
      title={order?.status === 'paid' ? 'Este pago ya está acreditado' : 'No hay un pago en curso'}
      lead="En su cuenta puede ver el estado de su cobertura. Para hacer un pago, elija primero el plan y la facturación."
    />
    <Cluster>
      <ButtonLink to={paths.account}>
        <Whose own="Ir a mi cuenta" other="Ir a la cuenta de" />
      </ButtonLink>
      <ButtonLink to={paths.payment} variant="secondary">
        Ver opciones de pago
      </ButtonLink>
    </Cluster>
  </>
);
