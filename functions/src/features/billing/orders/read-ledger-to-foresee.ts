import { needsLedgerToForesee } from '@cobijo/domain/billing/orders/cover-after-payment';
import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Context } from '../../../platform/context';
import { list } from '../../../platform/store';

/** Reads nothing when the member's own record is enough to say what a coming payment would cover. */
export async function readLedgerToForesee(context: Context, member: Member) {
  if (!needsLedgerToForesee(member)) return undefined;
  return list(context, queries.ledgerOf(member.id), member.ledgerIds.length + 1);
}
