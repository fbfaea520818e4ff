import type { Member } from '@cobijo/domain/people/members/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';

/**
 * By id, since a query would lock a range that unrelated payments write to, and would not see an
 * entry added earlier in this same change.
 */
export async function loadLedger(change: Change, member: Member): Promise<LedgerEntry[]> {
  const paths = member.ledgerIds.map((id) => collections.ledger.doc(id));
  await change.prefetch(paths);
  return Promise.all(
    paths.map(async (path) => {
      const entry = await change.get(path);
      if (!entry) throw new Error(`The ledger entry ${path} is missing`);
      return entry;
    }),
  );
}
