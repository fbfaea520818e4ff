import { chargebackIdOf, providerIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import type { TermRefund } from '@cobijo/domain/billing/journal/ending-shares';
import {
  holdsMoney,
  paymentIdIn,
  sourceIdOf,
  type PaymentRecords,
} from '@cobijo/domain/billing/journal/payment-records';
import { withPartialRefunds } from '@cobijo/domain/billing/ledger/partial-refunds';
import {
  priceDifferenceIdOf,
  reversalIdOf,
  type LedgerEntry,
} from '@cobijo/domain/billing/ledger/records';
import { paymentIdOf, transferIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { termRefundOf } from '@cobijo/domain/rights/requests/refund-in-journal';
import { ERASED_NAME } from '@cobijo/domain/shared/personal-data/declaration';
import type { Path } from '@cobijo/domain/shared/storage/collection';
import type { Change } from '../../platform/change';

/** Some payments of one member, with all that the journal needs to follow them. */
export interface Payments {
  payments: PaymentRecords[];
  refunds: TermRefund[];
}

async function getAll<Doc>(change: Change, paths: Path<Doc>[]): Promise<Doc[]> {
  await change.prefetch(paths);
  const found: Doc[] = [];
  for (const path of paths) {
    const record = await change.get(path);
    if (record) found.push(record);
  }
  return found;
}

/** An erased member lists no entries, and a query does not see a reversal that is yet to be saved. */
async function loadEntriesOf(change: Change, memberId: string): Promise<LedgerEntry[]> {
  const member = await change.get(collections.members.doc(memberId));
  if (member) {
    const entries = await getAll(change, member.ledgerIds.map(collections.ledger.doc));
    if (entries.length < member.ledgerIds.length) throw new Error('A ledger entry is missing');
    return entries;
  }
  const saved = (await change.list(queries.ledgerOf(memberId))).reverse();
  const ids = new Set([...saved.map(({ id }) => id), ...saved.map(({ id }) => reversalIdOf(id))]);
  return getAll(change, [...ids].map(collections.ledger.doc));
}

/** Undoing an approval and freeing a row close a hold just as an admin's dismissal does. */
async function isUndone(change: Change, hold: HeldPayment | undefined): Promise<boolean> {
  if (hold?.status !== 'dismissed' || hold.provider || !holdsMoney(hold)) return false;
  const transferId = transferIdOf(hold.id);
  if (transferId) {
    const transfer = await change.get(collections.transfers.doc(transferId));
    return !!transfer && (transfer.status !== 'aprobada' || paymentIdOf(transfer) !== hold.id);
  }
  const rows = await change.list(queries.rowsOfPayments([hold.id]));
  const paths = rows.map(({ id }) => collections.statementRows.doc(id));
  return (await getAll(change, paths)).length === 0;
}

function holdIdsOf(id: string, entries: LedgerEntry[]): string[] {
  const paid = entries.filter(({ kind }) => kind === 'payment').map((entry) => entry.id);
  const chargebacks = providerIdOf(id) ? [id, ...paid].map(chargebackIdOf) : [];
  const differences = entries.map((entry) => priceDifferenceIdOf(entry.id));
  return [...new Set([id, ...paid, ...chargebacks, ...differences])];
}

async function loadPayment(
  change: Change,
  id: string,
  ledger: LedgerEntry[],
): Promise<PaymentRecords> {
  const own = ledger.filter((entry) => sourceIdOf(entry.id, ledger) === id);
  const providerId = providerIdOf(id);
  const holdPaths = holdIdsOf(id, own).map(collections.heldPayments.doc);
  const [sourcePath, refundsPath] = [
    collections.journalSources.doc(id),
    collections.partialRefunds.doc(id),
  ];
  await change.prefetch([...holdPaths, sourcePath, ...(providerId ? [refundsPath] : [])]);
  const holds = await getAll(change, holdPaths);
  const recorded = providerId ? await change.get(refundsPath) : null;
  const entries = withPartialRefunds(own, recorded ? [recorded] : [], holds);
  const memberId = entries.at(0)?.memberId ?? holds.at(0)?.memberId;
  const isErased = !!memberId && !(await change.get(collections.members.doc(memberId)));
  const name = entries.at(0)?.holder.name ?? holds.at(0)?.holderName ?? null;
  return {
    id,
    entries,
    holds,
    partialRefunds: recorded ?? entries.at(0)?.partialRefunds ?? null,
    card: providerId ? await change.get(collections.cardPayments.doc(providerId)) : null,
    isHoldUndone: entries.length === 0 && (await isUndone(change, holds[0])),
    name: isErased ? ERASED_NAME : name,
    booked: await change.get(sourcePath),
  };
}

const loadTasks = (change: Change, entries: LedgerEntry[]) => {
  const ids = new Set(entries.map(({ memberId, termId }) => refundIdOf(memberId, termId)));
  return getAll(change, [...ids].map(collections.requests.doc));
};

/** An import's opening entry is no money. */
const withoutOpenings = (ledger: LedgerEntry[]) => ledger.filter(({ kind }) => kind !== 'opening');

/** Every payment in a member's ledger. */
export async function loadMemberPayments(change: Change, memberId: string): Promise<Payments> {
  const ledger = withoutOpenings(await loadEntriesOf(change, memberId));
  const ids = [...new Set(ledger.map(({ id }) => sourceIdOf(id, ledger)))];
  const payments = await Promise.all(ids.map((id) => loadPayment(change, id, ledger)));
  const entries = payments.flatMap((each) => each.entries);
  const tasks = await loadTasks(change, ledger);
  return { payments, refunds: tasks.flatMap((task) => termRefundOf(task, entries) ?? []) };
}

/**
 * A transfer that is approved again may be held, and the journal follows it under that hold's id.
 * Once credited it goes on under its first approval's, so the hold's own record must be emptied.
 */
async function loadHoldLeftBehind(change: Change, entry: LedgerEntry): Promise<PaymentRecords[]> {
  if (entry.kind !== 'payment' || !entry.replaces) return [];
  if (!(await change.get(collections.journalSources.doc(entry.id)))) return [];
  return [{ ...(await loadPayment(change, entry.id, [])), isHoldUndone: true }];
}

/** The payment that a record is about, along with any that share a refund with it. */
export async function loadPaymentsAround(change: Change, recordId: string): Promise<Payments> {
  const id = paymentIdIn(recordId);
  const entry =
    (await change.get(collections.ledger.doc(id))) ??
    (providerIdOf(id) ? await change.get(collections.ledger.doc(chargebackIdOf(id))) : null);
  if (entry?.kind === 'opening') return { payments: [], refunds: [] };
  if (!entry) return { payments: [await loadPayment(change, id, [])], refunds: [] };
  const ledger = withoutOpenings(await loadEntriesOf(change, entry.memberId));
  const payment = await loadPayment(change, sourceIdOf(id, ledger), ledger);
  const hasRefund = (await loadTasks(change, payment.entries)).length > 0;
  const { payments, refunds } = hasRefund
    ? await loadMemberPayments(change, entry.memberId)
    : { payments: [payment], refunds: [] };
  return { payments: [...payments, ...(await loadHoldLeftBehind(change, entry))], refunds };
}
