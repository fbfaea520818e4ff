import { heldNews } from '@cobijo/domain/billing/held-payments/held-news';
import type { Order } from '@cobijo/domain/billing/orders/records';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { WriteToUs } from '@/shared/billing/news-notice';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { Whose } from '@/ui/account-owner';
import { ButtonLink } from '@/ui/button';
import { RETRY } from '../retry';
import { AccountLink, ContinueLink, Result } from './result';

interface FailedProps {
  order?: Order | null;
  /** The cause. */
  children: ReactNode;
}

export const Failed = ({ order, children }: FailedProps) => (
  <Result
    illustration="lost"
    title="Oh, algo salió mal..."
    text="Por favor, intente nuevamente más tarde, o comuníquese con su proveedor para continuar."
    actions={
      <>
        <ButtonLink to={paths.payment} state={RETRY} size="lg">
          Intentar nuevamente
        </ButtonLink>
        {order?.status === 'open' ? (
          <ButtonLink to={paths.transfer} variant="secondary">
            Pagar por transferencia
          </ButtonLink>
        ) : (
          <AccountLink />
        )}
      </>
    }
  >
    {children}
  </Result>
);

export const InReview = ({ children }: { children?: ReactNode }) => (
  <Result
    illustration="review"
    title="Pago en revisión"
    text="Mercado Pago está revisando su pago, y puede tardar hasta dos días hábiles. No hace falta que vuelva a pagar: si lo aprueba, esta página se actualiza sola y le avisamos por correo."
    actions={<ContinueLink />}
  >
    {children}
  </Result>
);

/** `paymentId` is Mercado Pago's. Without it, this is about the member's held debit. */
export function Held({ paymentId }: { paymentId?: string }) {
  const held = useHeldPayments(useMember().id).find(({ provider, method }) =>
    paymentId ? provider?.paymentId === paymentId : method === 'debit',
  );
  const news = held && heldNews(held);
  return (
    <Result
      illustration="document"
      title="Recibimos su dinero, pero todavía no está acreditado"
      text={
        <>
          {news?.paragraphs.join(' ') ?? 'En su cuenta puede ver cómo sigue este pago.'}{' '}
          <WriteToUs when="Antes de volver a pagar" />
        </>
      }
      actions={<ContinueLink />}
    />
  );
}

export const NothingFound = ({ title }: { title: string }) => (
  <Result
    illustration="lost"
    title={title}
    text="En su cuenta puede ver sus pagos y el estado de su cobertura. Si usó otra cuenta para pagar, ingrese con esa."
    actions={
      <>
        <ButtonLink to={paths.account} size="lg">
          <Whose own="Ir a mi cuenta" other="Ir a la cuenta de" />
        </ButtonLink>
        <ButtonLink to={paths.payment} variant="secondary">
          Ver opciones de pago
        </ButtonLink>
      </>
    }
  />
);
