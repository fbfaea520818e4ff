import { daysBetween } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import { SAME_PAYMENT_DAYS, type PastPayment } from '../bank-statements/past-payments';
import type { ReceivedMoney } from '../orders/order-hold-reason';

/** What an admin must read before recording money that may have been received already. */
export function equalPaymentWarning(money: ReceivedMoney, payments: readonly PastPayment[]) {
  const equal = payments.find(
    ({ amount, paidOn, isUndone }) =>
      !isUndone &&
      amount === money.amount &&
      Math.abs(daysBetween(paidOn, money.paidOn)) <= SAME_PAYMENT_DAYS,
  );
  if (!equal) return null;
  return `Ya recibimos de este titular un pago de ${formatMoney(equal.amount)} del ${formatDay(equal.paidOn)}. Registre este solo si fueron dos pagos distintos.`;
}
