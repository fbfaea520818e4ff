import { collections } from '@cobijo/domain/registry/collections';
import {
  awaitsConfirmation,
  isBeingErased,
  isPending,
  type MemberRequest,
  type RequestStatus,
} from '@cobijo/domain/rights/requests/records';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { findMemberId } from '../../../core/stores/find-member-id';
import { loadMember } from '../../../core/stores/member-store';
import {
  alreadyClosed,
  closed,
  loadRequest,
  noSuchRequest,
  saveRequest,
  standingOf,
  tellMember,
} from '../../../core/stores/request-store';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { carryOutEnding, stopDebitAndRefundCards, isEndingRequest } from './carry-out';

/** An admin, having checked who asked, gives effect to a withdrawal or a cancellation. */
export const applyRequest: Operation<'applyRequest'> = {
  access: 'requests.handle',
  async run(context, { requestId, memberKey, acceptsLate, note }) {
    const applied = await transact(context, async (change) => {
      const request = await loadRequest(change, requestId);
      if (!isEndingRequest(request)) throw noSuchRequest();
      if (request.status === 'done') return request;
      if (!isPending(request)) throw alreadyClosed();
      const memberId = request.memberId ?? (await findMemberId(change, memberKey));
      // A request says so only once it is in time, or its lateness has been accepted.
      const acceptsClaims = request.effect?.kind === 'claimed';
      return carryOutEnding(change, await loadMember(change, memberId), request, {
        acceptsLate: acceptsLate || acceptsClaims,
        acceptsClaims,
        note,
      });
    });
    await stopDebitAndRefundCards(context, applied);
    return standingOf(applied);
  },
};

/** Anything else is done only by doing it, and whoever did not confirm is told nothing. */
function mayClose(request: MemberRequest, status: RequestStatus): boolean {
  if (request.kind === 'refund' || isBeingErased(request)) return false;
  if (awaitsConfirmation(request)) return status === 'discarded';
  return status !== 'done' || request.kind === 'correction';
}

export const closeRequest: Operation<'closeRequest'> = {
  access: 'requests.handle',
  run: (context, { requestId, status, note }) =>
    transact(context, async (change) => {
      const request = await loadRequest(change, requestId);
      if (request.status === status) return null;
      if (!isPending(request)) throw alreadyClosed();
      if (!mayClose(request, status))
        throw new Refusal('conflict', 'Esa solicitud no se puede cerrar así. Vuelva a mirarla.');
      if (status === 'discarded') {
        saveRequest(change, closed(change, request, status), note);
        return null;
      }
      const answered = saveRequest(change, closed(change, { ...request, answer: note }, status));
      const { memberId } = request;
      const member = memberId && (await change.get(collections.members.doc(memberId)));
      if (member) await tellMember(change, member, answered);
      return null;
    }),
};
