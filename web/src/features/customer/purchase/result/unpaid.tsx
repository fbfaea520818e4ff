import type { Order } from '@cobijo/domain/billing/orders/records';
import { settings } from '@cobijo/domain/shared/settings';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { ButtonLink } from '@/ui/button';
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
        <ButtonLink to={paths.payment} size="lg">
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

export const Held = () => (
  <Result
    illustration="document"
    title="Recibimos su dinero, pero todavía no está acreditado"
    text={
      <>
        Su pago necesita una revisión de nuestra administración, que lo va a acreditar o devolver.
        Hasta entonces no da cobertura. Antes de volver a pagar, escríbanos a{' '}
        <a href={`mailto:${settings.emails.support}`}>{settings.emails.support}</a>.
      </>
    }
    actions={<ContinueLink />}
  />
);

export const NothingFound = ({ title }: { title: string }) => (
  <Result
    illustration="lost"
    title={title}
    text="En su cuenta puede ver sus pagos y el estado de su cobertura. Si usó otra cuenta para pagar, ingrese con esa."
    actions={
      <>
        <ButtonLink to={paths.account} size="lg">
          Ir a mi cuenta
        </ButtonLink>
        <ButtonLink to={paths.payment} variant="secondary">
          Ver opciones de pago
        </ButtonLink>
      </>
    }
  />
);
