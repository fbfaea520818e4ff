import { debitWarning } from '@cobijo/domain/billing/cards/debit-wording';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Context } from '../../../platform/context';
import { readLedgerToForesee } from './read-ledger-to-foresee';

/** What an e-mail must add for a member whom their debit leaves behind, or reaches too late. */
export async function readDebitWarning(context: Context, member: Member) {
  if (member.debit?.status !== 'authorized') return null;
  return debitWarning(member, context.today, await readLedgerToForesee(context, member));
}
