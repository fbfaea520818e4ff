import type { LeavingReason } from '@cobijo/domain/membership/leaving-reasons';
import { collections } from '@cobijo/domain/registry/collections';
import {
  isConfirmedCancellation,
  type MemberRequest,
} from '@cobijo/domain/rights/requests/records';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadCaller } from '../../../core/stores/member-store';
import { loadRequest, noSuchRequest } from '../../../core/stores/request-store';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { openLink } from './answer-request';

/** It changes nothing about the cancellation, so nobody is told and nothing is audited. */
function keepReason(change: Change, request: MemberRequest, leavingReason: LeavingReason): null {
  if (!isConfirmedCancellation(request))
    throw new Refusal('conflict', 'Solo se puede dar el motivo de una baja confirmada.');
  if (request.leavingReason !== leavingReason)
    change.set(collections.requests, { ...request, leavingReason });
  return null;
}

export const giveLeavingReason: Operation<'giveLeavingReason'> = {
  access: 'customer',
  async run(context, { requestId, reason }) {
    await limitRate(context, 'requestsByUser', uidOf(context));
    return transact(context, async (change) => {
      const member = await loadCaller(change);
      const request = await loadRequest(change, requestId);
      if (request.memberId !== member.id) throw noSuchRequest();
      return keepReason(change, request, reason);
    });
  },
};

/** For someone who confirmed from their mailbox, and is not signed in. */
export const giveLeavingReasonByLink: Operation<'giveLeavingReasonByLink'> = {
  access: 'anyone',
  async run(context, { token, reason }) {
    await limitRate(context, 'linksByAddress', context.address);
    return transact(context, async (change) => {
      const opened = await openLink(change, token);
      if (!opened) throw new Refusal('not-found', 'Este enlace ya no sirve.');
      return keepReason(change, opened.request, reason);
    });
  },
};
