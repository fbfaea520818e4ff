import { daysBetween, type Day } from '../../shared/calendar/days';
import { referenceKeyOf, SAME_REFERENCE_DAYS } from '../transfers/bank-reference';
import { paymentIdOf } from '../transfers/ledger-ids';
import type { Transfer } from '../transfers/records';
import type { Account } from './account';
import { SAME_PAYMENT_DAYS } from './past-payments';
import type { Credit, Use } from './types';

/** A shorter one could be equal by chance. */
const MIN_TELLING_LENGTH = 5;

function reportedAs(credit: Credit, { referenced }: Account): Transfer[] {
  const key = referenceKeyOf(credit.reference);
  // The member's own day counts too, since an admin may have approved it under a wrong one.
  const isNear = (day: Day) => Math.abs(daysBetween(day, credit.day)) <= SAME_REFERENCE_DAYS;
  return referenced
    .filter(({ bankReference }) => key && referenceKeyOf(bankReference) === key)
    .filter(({ paidOn, claimedPaidOn }) => isNear(paidOn) || isNear(claimedPaidOn));
}

const paymentOf = (transfer: Transfer, { payments }: Account) =>
  transfer.status === 'aprobada'
    ? payments.find(({ id }) => id === paymentIdOf(transfer))
    : undefined;

/** The transfers whose reference says that they are this credit, and that no other row answers for. */
export const reportsOf = (credit: Credit, accounts: readonly Account[]): Transfer[] =>
  accounts.flatMap((account) =>
    reportedAs(credit, account).filter(
      (transfer) => transfer.status === 'pendiente' || paymentOf(transfer, account)?.awaitsRow,
    ),
  );

/**
 * Members often report another number than the bank prints, so a row with a different reference may
 * answer for a report. If the reported one then turns up too, there were two credits and one is owed.
 */
export function displacedReport(credit: Credit, accounts: readonly Account[]) {
  const key = referenceKeyOf(credit.reference);
  for (const account of accounts) {
    for (const transfer of reportedAs(credit, account)) {
      const row = transfer.amount === credit.amount && paymentOf(transfer, account)?.row;
      if (row && (referenceKeyOf(row.reference) ?? key) !== key) return { account, row };
    }
  }
  return null;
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
