import { daysBetween, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney, type Centavos } from '../../shared/money';
import { referenceKeyOf, SAME_REFERENCE_DAYS } from '../transfers/bank-reference';
import { paymentIdOf } from '../transfers/ledger-ids';
import type { Transfer } from '../transfers/records';
import type { StatementRow } from './records';

/** Money that was accepted under a bank reference. */
export interface ReferenceUse {
  /** The id of its ledger entry or held payment. */
  paymentId: string;
  holderName: string;
  amount: Centavos;
  paidOn: Day;
  isRepeatConfirmed?: boolean;
}

/**
 * The other money accepted under a transfer's reference. Where a statement row answers for a
 * payment, the bank's reference counts and not the one that the member typed.
 */
export function otherUsesOfReference(
  transfer: Transfer,
  transfers: readonly Transfer[],
  rows: readonly StatementRow[],
): ReferenceUse[] {
  const key = referenceKeyOf(transfer.bankReference);
  if (!key) return [];
  const approved = transfers
    .filter(({ status }) => status === 'aprobada')
    .map((each) => ({ ...each, paymentId: paymentIdOf(each), holderName: each.holder.name }))
    .filter(
      ({ paymentId }) => !rows.some((row) => row.paymentId === paymentId && row.credit.reference),
    );
  const settled = rows.flatMap(({ paymentId, holder, credit: { reference, amount, day } }) =>
    paymentId && holder
      ? [{ paymentId, holderName: holder.name, bankReference: reference, amount, paidOn: day }]
      : [],
  );
  return [...approved, ...settled]
    .filter((each) => referenceKeyOf(each.bankReference) === key)
    .filter(({ paymentId }) => paymentId !== paymentIdOf(transfer))
    .sort((a, b) => b.paidOn.localeCompare(a.paidOn));
}

/** The latest other payment under a transfer's reference, in words for an admin. */
export function describeUsedReference(transfer: Transfer, [latest]: readonly ReferenceUse[]) {
  if (!latest) return null;
  const { holderName, amount, paidOn } = latest;
  return `La referencia ${transfer.bankReference} ya se usó en un pago de ${holderName}, por ${formatMoney(amount)}, del ${formatDay(paidOn)}.`;
}

/** What an admin must read before approving a transfer whose reference has already paid. */
export function usedReferenceWarning(transfer: Transfer, uses: readonly ReferenceUse[]) {
  const used = describeUsedReference(transfer, uses);
  return used && `${used} Apruebe esta transferencia solo si el banco muestra dos ingresos.`;
}

/**
 * Whether another use of a transfer's reference looks like the same bank credit. Banks do reuse
 * references, so another amount or a distant day is taken for another credit.
 */
export const isSameCredit = (transfer: Transfer, other: ReferenceUse) =>
  !transfer.isRepeatConfirmed &&
  !other.isRepeatConfirmed &&
  other.amount === transfer.amount &&
  Math.abs(daysBetween(other.paidOn, transfer.paidOn)) <= SAME_REFERENCE_DAYS;
