// What our records hold of the money that came through the bank and the till.
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { BankCredit, Sum } from './model';
import type { World } from './world';

/** One member's sums of one amount, which nothing in the books need tell apart. */
type Kind = Pick<Sum, 'memberId' | 'amount'>;

export const isOfKind =
  ({ memberId, amount }: Kind) =>
  (other: { memberId: string | null; amount: number }) =>
    other.memberId === memberId && other.amount === amount;

export const isProviders = ({ id }: { id: string }) => id.startsWith('mp-');

const reversalOf = (ledger: LedgerEntry[], { id }: LedgerEntry) =>
  ledger.find((each) => each.id === `${id}-reversal`);

/** The payments that no reversal has taken back. */
export const standing = (ledger: LedgerEntry[]) =>
  ledger.filter((entry) => entry.kind !== 'reversal' && !reversalOf(ledger, entry));

/** How many such sums give cover, wait for an admin, or were settled by one. */
export function countInRecords({ books, model }: World, kind: Kind): number {
  const isOurs = (record: { id: string; memberId: string | null; amount: number }) =>
    !isProviders(record) && isOfKind(kind)(record);
  const entered = books.ledger.filter((entry) => {
    const reversal = reversalOf(books.ledger, entry);
    return isOurs(entry) && !(reversal?.kind === 'reversal' && reversal.reason === 'undone');
  });
  const held = books.held.filter((each) => isOurs(each) && !each.isCredited);
  const closed = held.filter(({ id, status }) => status !== 'credited' && model.writtenOff.has(id));
  return entered.length + held.filter(({ status }) => status === 'open').length + closed.length;
}

export const isRowUsed = ({ books }: World, { reference }: BankCredit) =>
  books.rows.some(({ credit }) => credit.reference === reference);

export const countArrived = ({ model }: World, kind: Kind) =>
  [...model.bank, ...model.till].filter(isOfKind(kind)).length;

/** An admin who checks the bank finds more such sums there than in our records. */
export const isMissing = (world: World, kind: Kind) =>
  countInRecords(world, kind) + world.claimed.filter(isOfKind(kind)).length <
  countArrived(world, kind);

/** Its report was approved, and not on the strength of another credit's row. */
export const isReportApproved = ({ books }: World, { transferId, reference }: BankCredit) =>
  books.transfers.some(({ id, status }) => id === transferId && status === 'aprobada') &&
  !books.rows.some(
    ({ paymentId, credit }) =>
      paymentId?.startsWith(`transfer-${transferId}-`) && credit.reference !== reference,
  );

/** No row, report or hand has entered this credit yet. */
export const isUncounted = (world: World, credit: BankCredit) =>
  !credit.isRecordedByHand &&
  !isRowUsed(world, credit) &&
  !isReportApproved(world, credit) &&
  isMissing(world, credit);
