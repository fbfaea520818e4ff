import type { Account } from '@cobijo/domain/billing/bank-statements/account';
import { codesIn, cuilsIn, nameKeysIn } from '@cobijo/domain/billing/bank-statements/clues';
import {
  pastPayments,
  SAME_PAYMENT_DAYS,
} from '@cobijo/domain/billing/bank-statements/past-payments';
import type { Credit } from '@cobijo/domain/billing/bank-statements/types';
import {
  leadingZerosIn,
  referenceKeyOf,
  SAME_REFERENCE_DAYS,
} from '@cobijo/domain/billing/transfers/bank-reference';
import { pendingTransferIds } from '@cobijo/domain/billing/transfers/pending';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays, earliest, type Day } from '@cobijo/domain/shared/calendar/days';
import { findTransfersByReference } from '../../../core/stores/find-by-reference';
import { listForEach, lockingReader, type Reader } from '../../../core/stores/statement-reader';
import type { Change } from '../../../platform/change';

/** Everyone whom the credits may name. Names are tried only where no code or CUIL is anybody's. */
async function findMembers(reader: Reader, credits: readonly Credit[]): Promise<Member[]> {
  const withAny = (field: 'referenceCode' | 'cuil' | 'nameKey', values: string[]) =>
    listForEach(reader, values, (batch) => queries.membersWithAny(field, batch));
  const texts = credits.map(({ text }) => text);
  const identified = (
    await Promise.all([
      withAny('referenceCode', texts.flatMap(codesIn)),
      withAny('cuil', texts.flatMap(cuilsIn)),
    ])
  ).flat();
  const found = new Set(identified.flatMap(({ referenceCode, cuil }) => [referenceCode, cuil]));
  const unidentified = credits.filter(
    ({ text }) => ![...codesIn(text), ...cuilsIn(text)].some((clue) => found.has(clue)),
  );
  const named = await withAny(
    'nameKey',
    unidentified.flatMap(({ payer }) => nameKeysIn(payer)),
  );
  return [...new Map([...identified, ...named].map((member) => [member.id, member])).values()];
}

/** The transfers, other than rejected ones, that carry the reference of one of the credits. */
export async function findReferenced(reader: Reader, credits: readonly Credit[]) {
  const [first, ...rest] = credits.filter(({ reference }) => referenceKeyOf(reference));
  if (!first) return [];
  // One read tells how many zeros are worth trying, which saves most of the queries.
  const [mostPadded] = await reader.list(queries.transfersByPadding(), 1);
  const transfers = await findTransfersByReference(
    reader,
    [first, ...rest].map(({ reference }) => reference),
    addDays(earliest(first.day, ...rest.map(({ day }) => day)), -SAME_REFERENCE_DAYS),
    leadingZerosIn(mostPadded?.bankReference ?? ''),
  );
  return transfers.filter(({ status }) => status !== 'rechazada');
}

async function loadPayments(reader: Reader, memberIds: string[], since: Day) {
  const [ledger, held] = await Promise.all([
    listForEach(reader, memberIds, (ids) => queries.ledgersSince(ids, since)),
    listForEach(reader, memberIds, queries.heldPaymentsOfAny),
  ]);
  const paymentIds = [...ledger, ...held].map(({ id }) => id);
  return pastPayments(ledger, held, await listForEach(reader, paymentIds, queries.rowsOfPayments));
}

async function loadOpen(reader: Reader, members: readonly Member[]) {
  const transfers = await reader.getAll(
    members.flatMap(pendingTransferIds).map(collections.transfers.doc),
  );
  const orderIds = new Set([
    ...members.flatMap(({ openOrderId }) => openOrderId ?? []),
    ...transfers.map(({ orderId }) => orderId),
  ]);
  return { transfers, orders: await reader.getAll([...orderIds].map(collections.orders.doc)) };
}

/** What each member owes, and has paid since around the first of the credits. */
export async function loadAccounts(
  reader: Reader,
  members: readonly Member[],
  [first, ...rest]: readonly Credit[],
  referenced: readonly Transfer[],
): Promise<Account[]> {
  if (!first) return [];
  const since = earliest(
    addDays(earliest(first.day, ...rest.map(({ day }) => day)), -SAME_PAYMENT_DAYS),
    ...referenced.map(({ paidOn }) => paidOn),
  );
  const [{ transfers, orders }, payments] = await Promise.all([
    loadOpen(reader, members),
    loadPayments(
      reader,
      members.map(({ id }) => id),
      since,
    ),
  ]);
  const orderWith = (id: string | null) => orders.find((order) => order.id === id) ?? null;
  return members.map((member) => ({
    member,
    openOrder: orderWith(member.openOrderId),
    pending: transfers.flatMap((transfer) => {
      const order = transfer.memberId === member.id ? orderWith(transfer.orderId) : null;
      return order ? [{ transfer, order }] : [];
    }),
    payments: payments.filter(({ memberId }) => memberId === member.id),
    referenced: referenced.filter(({ memberId }) => memberId === member.id),
  }));
}

/** The accounts of everyone whom the credits name, or who reported one of their references. */
export async function findAccounts(reader: Reader, credits: readonly Credit[]): Promise<Account[]> {
  const [named, referenced] = await Promise.all([
    findMembers(reader, credits),
    findReferenced(reader, credits),
  ]);
  const reporterIds = new Set(referenced.map(({ memberId }) => memberId));
  for (const { id } of named) reporterIds.delete(id);
  const reporters = await reader.getAll([...reporterIds].map(collections.members.doc));
  return loadAccounts(reader, [...named, ...reporters], credits, referenced);
}

/** The same for one credit in a transaction, where each member is read again to lock them. */
export async function lockAccounts(change: Change, credit: Credit): Promise<Account[]> {
  const reader = lockingReader(change);
  const [named, referenced] = await Promise.all([
    findMembers(reader, [credit]),
    findReferenced(reader, [credit]),
  ]);
  const ids = new Set([
    ...named.map(({ id }) => id),
    ...referenced.map(({ memberId }) => memberId),
  ]);
  const members = await reader.getAll([...ids].map(collections.members.doc));
  const current = await reader.getAll(referenced.map(({ id }) => collections.transfers.doc(id)));
  return loadAccounts(reader, members, [credit], current);
}
