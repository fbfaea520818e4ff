import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { settings } from '@cobijo/domain/shared/settings';
import { Notice } from '@/ui/notice';

/** Tells a member that money of theirs awaits an admin, so that they do not pay twice. */
export const HeldPaymentsNotice = ({ payments }: { payments: HeldPayment[] }) =>
  payments.map(({ id, amount, paidOn }) => (
    <Notice key={id} tone="warning" title="Recibimos su dinero, pero todavía no está acreditado">
      Su pago de {formatMoney(amount)} del {formatDay(paidOn)} necesita una revisión de nuestra
      administración, que lo va a acreditar o devolver. Hasta entonces no da cobertura. Antes de
      volver a pagar, escríbanos a{' '}
      <a href={`mailto:${settings.emails.support}`}>{settings.emails.support}</a>.
    </Notice>
  ));
