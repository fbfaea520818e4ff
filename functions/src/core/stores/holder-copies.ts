import { isDeepStrictEqual } from 'node:util';
import { pendingTransferIds } from '@cobijo/domain/billing/transfers/pending';
import { withSearchWords } from '@cobijo/domain/billing/transfers/transfer-search';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Change } from '../../platform/change';
import { loadDueRefunds } from './refund-payouts';
import { holderOf } from './transfer-sources';

/** What still awaits an admin follows a correction. What is settled keeps the name that it had. */
export async function updateHolderCopies(change: Change, member: Member): Promise<void> {
  const holder = holderOf(member);
  const transfers =
    pendingTransferIds(member).length > 0 ? await change.list(queries.transfersOf(member.id)) : [];
  for (const transfer of transfers) {
    if (transfer.status !== 'pendiente' || isDeepStrictEqual(transfer.holder, holder)) continue;
    change.set(
      collections.transfers,
      withSearchWords({ ...transfer, holder, revision: transfer.revision + 1 }),
    );
  }
  for (const held of await change.list(queries.openHeldPaymentsOf(member.id))) {
    change.set(collections.heldPayments, { ...held, holderName: fullName(member) });
  }
  for (const payout of await loadDueRefunds(change, member.id))
    change.set(collections.payouts, { ...payout, name: fullName(member) });
}
