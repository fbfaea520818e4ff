import type { Member } from '../../people/members/records';
import { daysBetween, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import type { Centavos } from '../../shared/money';
import { hasActiveDebit } from '../cards/debit';
import type { Account } from './account';
import { SAME_PAYMENT_DAYS, type PastPayment } from './past-payments';
import type { Credit } from './types';

export const daysApart = ({ paidOn }: PastPayment, { day }: Credit) =>
  Math.abs(daysBetween(paidOn, day));

export const twinsOf = (credit: Credit, { payments }: Account, isUndone = false) =>
  payments
    .filter((each) => each.isUndone === isUndone && each.arrival !== 'cash')
    .filter((each) => each.amount === credit.amount && daysApart(each, credit) <= SAME_PAYMENT_DAYS)
    .sort((a, b) => daysApart(a, credit) - daysApart(b, credit));

/** Money that may already have been counted under another day, or from another file. */
export function historyDoubt(credit: Credit, account: Account): string | null {
  const [twin] = twinsOf(credit, account);
  if (twin)
    return `Ya tiene un pago igual del ${formatDay(twin.paidOn)}: puede ser el mismo dinero.`;
  const later = account.payments.find(({ paidOn, isUndone }) => !isUndone && paidOn > credit.day);
  return later
    ? `Es anterior a su pago del ${formatDay(later.paidOn)}: puede estar contado.`
    : null;
}

export function unreportedDoubt(credit: Credit, account: Account): string | null {
  if (hasActiveDebit(account.member)) return 'Tiene débito automático: podría pagar dos veces.';
  const [undone] = twinsOf(credit, account, true);
  if (undone) return `Administración anuló un pago igual del ${formatDay(undone.paidOn)}.`;
  return historyDoubt(credit, account);
}

/** The day of the member's last bank payment, if this money could be that one told again. */
export function twinDayOf(
  { lastBankPayment: last }: Member,
  amount: Centavos,
  paidOn: Day,
): Day | null {
  const isTwin =
    last?.amount === amount && Math.abs(daysBetween(last.paidOn, paidOn)) <= SAME_PAYMENT_DAYS;
  return isTwin ? last.paidOn : null;
}
