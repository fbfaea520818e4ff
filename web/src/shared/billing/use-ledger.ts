import {
  withPartialRefunds,
  type EntryWithRefunds,
} from '@cobijo/domain/billing/ledger/partial-refunds';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { dataOf, type Live } from '@/lib/live/live';
import { useLiveList, type ListPage } from '@/lib/live/use-live-list';

/** Twenty-five years of monthly premiums. */
const MOST_ENTRIES = 300;

/**
 * A member's whole ledger, to replay with a payment that is yet to be made. Undefined until it
 * matches the member, whose cached replay answers meanwhile.
 */
export function useLedgerToReplay({ id, ledgerIds }: Member): LedgerEntry[] | undefined {
  const rows = dataOf(useLiveList(queries.ledgerOf(id), MOST_ENTRIES))?.rows;
  return rows?.length === ledgerIds.length ? rows : undefined;
}

/** A page of a member's ledger, or all of it, with each payment's partial refunds. */
export function useLedgerWithRefunds(
  memberId: string,
  pageSize = MOST_ENTRIES,
): Live<ListPage<EntryWithRefunds>> {
  const page = useLiveList(queries.ledgerOf(memberId), pageSize);
  const recorded = useLiveList(queries.partialRefundsOf(memberId), MOST_ENTRIES);
  const holds = useLiveList(queries.heldPaymentsOf(memberId), MOST_ENTRIES);
  if (page.status !== 'ready') return page;
  if (recorded.status !== 'ready') return recorded;
  if (holds.status !== 'ready') return holds;
  const rows = withPartialRefunds(page.data.rows, recorded.data.rows, holds.data.rows);
  return { status: 'ready', data: { ...page.data, rows } };
}
