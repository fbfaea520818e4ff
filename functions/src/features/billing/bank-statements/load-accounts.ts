import { codesIn, cuilsIn, nameKeysIn } from '@cobijo/domain/billing/bank-statements/clues';
import { pastPayments } from '@cobijo/domain/billing/bank-statements/past-payments';
import type { Credit } from '@cobijo/domain/billing/bank-statements/types';
import { SAME_PAYMENT_DAYS, type Account } from '@cobijo/domain/billing/bank-statements/uses';
import { pendingTransferIds } from '@cobijo/domain/billing/transfers/pending';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays, earliest, type Day } from '@cobijo/domain/shared/calendar/days';
import { listForEach, type Reader } from '../../../core/stores/statement-reader';

/** Everyone whom the credits may name. Names are tried only where no code or CUIL is anybody's. */
export async function findMembers(reader: Reader, credits: readonly Credit[]): Promise<Member[]> {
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
): Promise<Account[]> {
  if (!first) return [];
  const since = addDays(earliest(first.day, ...rest.map(({ day }) => day)), -SAME_PAYMENT_DAYS);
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
  }));
}
