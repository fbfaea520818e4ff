import { debitWarning } from '@cobijo/domain/billing/cards/debit-wording';
import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Context } from '../../../platform/context';
import { list } from '../../../platform/store';

/** What an e-mail must add for a member whom their debit leaves behind, or reaches too late. */
export async function readDebitWarning(context: Context, member: Member) {
  if (member.debit?.status !== 'authorized') return null;
  const ledger = await list(context, queries.ledgerOf(member.id), member.ledgerIds.length + 1);
  return debitWarning(member, context.today, ledger);
}
