import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { refundIdOf, type MemberRequest } from '@cobijo/domain/rights/requests/records';
import { promisesEndingAfter, revocationProblem } from '@cobijo/domain/rights/requests/revocation';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { applyLedgerConsequences } from '../../../core/ledger/ledger-consequences';
import { loadCaller, loadMember, updateMember } from '../../../core/stores/member-store';
import { closed, saveRequest } from '../../../core/stores/request-store';
import {
  loadLiveSubscription,
  markSubscriptionForSync,
} from '../../../core/stores/subscription-store';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';

/** The refund is no longer owed, and the requests that brought the ending about no longer hold. */
async function discardRequests(change: Change, member: Member, task: MemberRequest | null) {
  if (task?.refund && task.status !== 'discarded') {
    // What an admin waived must not come off the refund of a later ending.
    const refund = { ...task.refund, settled: 0 };
    saveRequest(change, closed(change, { ...task, refund }, 'discarded'));
  }
  for (const request of await change.list(queries.requestsOfWith(member.id, 'done'))) {
    if (!promisesEndingAfter(request, change.today)) continue;
    const revoked = { ...request, effect: null, revokedOn: change.today };
    saveRequest(change, closed(change, revoked, 'discarded'));
  }
}

/** An admin gives a note. With no ending left there is nothing to do, so a repeat is harmless. */
async function revoke(change: Change, member: Member, note?: string): Promise<null> {
  const { id: memberId, terms } = member;
  const term = terms.at(-1);
  if (!term?.ending) return null;
  const task = await change.get(collections.requests.doc(refundIdOf(memberId, term.id)));
  const problem = revocationProblem(member, task, note ? 'admin' : 'member', change.today);
  if (problem) throw new Refusal('conflict', problem);

  const { id: termId, ending } = term;
  change.audit('ending-revoked', memberId, { termId, ...ending, ...(note && { note }) });
  await discardRequests(change, member, task);
  // The member was told that the debit stops, so it does, even if Mercado Pago has yet to hear.
  const debit = await loadLiveSubscription(change, member);
  if (debit) await markSubscriptionForSync(change, debit, debit.stopReason ?? 'unneeded');
  await updateMember(change, memberId, { terms: terms.with(-1, { ...term, ending: null }) });
  await applyLedgerConsequences(change, memberId);
  await queueMail(change, `${memberId}-${change.at}`, member.email, {
    template: 'ending-revoked',
    memberId,
    termId,
    endsOn: ending.endsOn,
  });
  return null;
}

/** An admin takes back any ending that has not taken effect, and whose refund is unpaid. */
export const revokeEnding: Operation<'revokeEnding'> = {
  access: 'admin',
  run: (context, { memberId, note }) =>
    transact(context, async (change) => revoke(change, await loadMember(change, memberId), note)),
};

/** A member takes back their own cancellation, on the same terms. */
export const revokeCancellation: Operation<'revokeCancellation'> = {
  access: 'customer',
  async run(context) {
    await limitRate(context, 'requestsByUser', uidOf(context));
    return transact(context, async (change) => revoke(change, await loadCaller(change)));
  },
};
