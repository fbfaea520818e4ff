import { mayBeMistaken, withEndingRevoked } from '@cobijo/domain/membership/ending';
import { holdsCuil } from '@cobijo/domain/membership/holds-cuil';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { refundIdOf, type MemberRequest } from '@cobijo/domain/rights/requests/records';
import {
  laterTermProblem,
  promisesEndingAfter,
  revocationProblem,
  withReturnsSinceOpened,
} from '@cobijo/domain/rights/requests/revocation';
import { addDays, firstDayOf, monthOf } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { applyLedgerConsequences } from '../../../core/ledger/ledger-consequences';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { loadPartialRefunds } from '../../../core/ledger/load-partial-refunds';
import { loadCaller, loadMember, updateMember } from '../../../core/stores/member-store';
import { closed, saveRequest } from '../../../core/stores/request-store';
import { releaseCuil } from '../../../core/stores/reservations';
import {
  loadLiveSubscription,
  markSubscriptionForSync,
} from '../../../core/stores/subscription-store';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { restoreCertificates } from './restore-certificates';

/** The refund is no longer owed, and the requests that brought the ending about no longer hold. */
async function discardRequests(change: Change, member: Member, task: MemberRequest | null) {
  if (task?.refund && task.status !== 'discarded') {
    // What an admin waived must not come off the refund of a later ending.
    const refund = { ...task.refund, settled: 0 };
    saveRequest(change, closed(change, { ...task, refund }, 'discarded'));
  }
  if (member.terms.at(-1)?.replacedEnding) return;
  for (const request of await change.list(queries.requestsOfWith(member.id, 'done'))) {
    if (!promisesEndingAfter(request, change.today)) continue;
    const revoked = { ...request, effect: null, revokedOn: change.today };
    saveRequest(change, closed(change, revoked, 'discarded'));
  }
}

/** An admin gives a note. With no ending left there is nothing to do, so a repeat is harmless. */
async function revoke(
  change: Change,
  member: Member,
  note?: string,
  reason?: string,
): Promise<null> {
  const { id: memberId, terms } = member;
  const term = terms.at(-1);
  if (!term?.ending) {
    const tooLate = note && laterTermProblem(terms);
    if (tooLate) throw new Refusal('conflict', tooLate);
    return null;
  }
  const task = await change.get(collections.requests.doc(refundIdOf(memberId, term.id)));
  // A repeated correction must not go on to revoke the ending that the first one brought back.
  if (reason && reason !== term.ending.reason) return null;
  const ledger = await loadPartialRefunds(change, await loadLedger(change, member));
  const refund = withReturnsSinceOpened(task, ledger);
  const problem = revocationProblem(member, refund, note ? 'admin' : 'member', change.today);
  if (problem) throw new Refusal('conflict', problem);

  const { id: termId, ending } = term;
  change.audit('ending-revoked', memberId, { termId, ...ending, ...(note && { note }) });
  await discardRequests(change, member, task);
  // The member was told that the debit stops, so it does, even if Mercado Pago has yet to hear.
  const debit = await loadLiveSubscription(change, member);
  if (debit) await markSubscriptionForSync(change, debit, debit.stopReason ?? 'unneeded');
  // The months since the ending are looked at again, for the certificates that they now earn.
  const lastWholeMonth = monthOf(addDays(firstDayOf(monthOf(ending.endsOn)), -1));
  const isCertifiedPast = (member.certifiedThrough ?? '') > lastWholeMonth;
  await updateMember(change, memberId, {
    terms: terms.with(-1, withEndingRevoked(term)),
    ...(isCertifiedPast && ending.endsOn <= change.today && { certifiedThrough: lastWholeMonth }),
  });
  await applyLedgerConsequences(change, memberId);
  const restored = await loadMember(change, memberId);
  await restoreCertificates(change, restored, ending.endsOn);
  // A death or a fraud keeps the CUIL even when no payment is left.
  if (!holdsCuil(restored.membership)) await releaseCuil(change, restored);
  await queueMail(change, `${memberId}-${change.at}`, member.email, {
    template: 'ending-revoked',
    memberId,
    termId,
    endsOn: ending.endsOn,
    ...(mayBeMistaken(ending) && { wasMistake: true }),
  });
  return null;
}

/** An admin takes back an ending that is still to come, a death or a fraud, if its refund is unpaid. */
export const revokeEnding: Operation<'revokeEnding'> = {
  access: 'requests.handle',
  run: (context, { memberId, note, reason }) =>
    transact(context, async (change) =>
      revoke(change, await loadMember(change, memberId), note, reason),
    ),
};

/** A member takes back their own cancellation, on the same terms. */
export const revokeCancellation: Operation<'revokeCancellation'> = {
  access: 'customer',
  async run(context) {
    await limitRate(context, 'requestsByUser', uidOf(context));
    return transact(context, async (change) => revoke(change, await loadCaller(change)));
  },
};
