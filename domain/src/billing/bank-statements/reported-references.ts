import { daysBetween } from '../../shared/calendar/days';
import { referenceKeyOf, SAME_REFERENCE_DAYS } from '../transfers/bank-reference';
import { paymentIdOf } from '../transfers/ledger-ids';
import type { Transfer } from '../transfers/records';
import type { Account } from './account';
import { SAME_PAYMENT_DAYS } from './past-payments';
import type { Credit, Use } from './types';

/** A shorter one could be equal by chance. */
const MIN_TELLING_LENGTH = 5;

/** The transfers whose reference says that they are this credit, and that no other row answers for. */
export function reportsOf(credit: Credit, accounts: readonly Account[]): Transfer[] {
  const key = referenceKeyOf(credit.reference);
  if (!key) return [];
  return accounts.flatMap(({ referenced, payments }) =>
    referenced
      .filter(({ bankReference }) => referenceKeyOf(bankReference) === key)
      .filter(({ paidOn }) => Math.abs(daysBetween(paidOn, credit.day)) <= SAME_REFERENCE_DAYS)
      .filter(
        (transfer) =>
          transfer.status === 'pendiente' ||
          (transfer.status === 'aprobada' &&
            payments.some(({ id, awaitsRow }) => awaitsRow && id === paymentIdOf(transfer))),
      ),
  );
}

export const reportersOf = (credit: Credit, accounts: readonly Account[]) =>
  accounts.filter((account) => reportsOf(credit, [account]).length > 0);

/** Whether a use approves this transfer, or links the credit to its payment. */
export const answersReport = ({ key }: Use, transfer: Transfer) =>
  key.startsWith(`transfer:${transfer.id}:`) || key === `link:${paymentIdOf(transfer)}`;

/** A report that this use would leave unanswered may make the same credit pay a second time. */
export function referenceDoubt(use: Use, reports: readonly Transfer[]): string | null {
  const other = reports.find((transfer) => !answersReport(use, transfer));
  if (!other) return null;
  return other.status === 'aprobada'
    ? `Esa referencia ya se aprobó en una transferencia de ${other.holder.name}.`
    : `Esa referencia está en una transferencia pendiente de ${other.holder.name}.`;
}

/** Whether a report is enough to be certain, when the row says nothing else of its member. */
export const isTellingReport = (credit: Credit, transfer: Transfer) =>
  !transfer.isAnonymous &&
  !credit.isReferenceShared &&
  (referenceKeyOf(credit.reference) ?? '').length >= MIN_TELLING_LENGTH &&
  Math.abs(daysBetween(transfer.paidOn, credit.day)) <= SAME_PAYMENT_DAYS;
