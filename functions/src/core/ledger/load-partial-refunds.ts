import {
  partialRefundsIdOf,
  withPartialRefunds,
  type EntryWithRefunds,
} from '@cobijo/domain/billing/ledger/partial-refunds';
import { priceDifferenceIdOf, type LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { loadLedger } from './load-ledger';

/** The same entries, each with the partial refunds of its money. Any sum owed back needs them. */
export async function loadPartialRefunds(
  change: Change,
  ledger: LedgerEntry[],
): Promise<EntryWithRefunds[]> {
  const ids = [...new Set(ledger.flatMap(({ id }) => partialRefundsIdOf(id) ?? []))];
  const recordPaths = ids.map((id) => collections.partialRefunds.doc(id));
  const holdIds = [...ids, ...ledger.map(({ id }) => priceDifferenceIdOf(id))];
  const holdPaths = holdIds.map((id) => collections.heldPayments.doc(id));
  await change.prefetch([...recordPaths, ...holdPaths]);
  const recorded = await Promise.all(recordPaths.map((path) => change.get(path)));
  const holds = await Promise.all(holdPaths.map((path) => change.get(path)));
  return withPartialRefunds(
    ledger,
    recorded.filter((each) => each !== null),
    holds.filter((each) => each !== null),
  );
}

/** One of a member's payments, with all that has gone back of it. */
export async function loadPaymentWithRefunds(
  change: Change,
  member: Member,
  paymentId: string,
): Promise<EntryWithRefunds | undefined> {
  const ledger = await loadPartialRefunds(change, await loadLedger(change, member));
  return ledger.find(({ id }) => id === paymentId);
}
