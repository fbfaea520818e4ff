import { endingAtEntry } from '@cobijo/domain/cover/underwriting/moves';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import type { Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { scheduleCardRefund, tryRefundCards } from '../../billing/cards/refund-cards';
import { trySyncSubscription } from '../../billing/cards/stop-debit';
import { applyEnding, tellOfEnding } from '../terms/end-term';

/** Ends the latest term, and owes back all that was paid. Call `stopDebitAndRefund` once it commits. */
export async function endEntry(change: Change, member: Member): Promise<Member> {
  const term = member.terms.at(-1);
  if (!term) throw new Error('A reviewed member has no term');
  const ending = endingAtEntry(term, change.today);
  await tellOfEnding(change, member, ending);
  const ended = await applyEnding(change, member, ending, {});
  const task = await change.get(collections.requests.doc(refundIdOf(member.id, term.id)));
  await scheduleCardRefund(change, task);
  return ended;
}

/** What needs Mercado Pago. Jobs repeat whatever fails. */
export async function stopDebitAndRefund(context: Context, { id, debit, terms }: Member) {
  if (debit && debit.status !== 'cancelled')
    await trySyncSubscription(context, debit.subscriptionId);
  await tryRefundCards(context, refundIdOf(id, terms.length));
}
