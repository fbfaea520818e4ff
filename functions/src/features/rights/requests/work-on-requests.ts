import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { awaitsConfirmation, type MemberRequest } from '@cobijo/domain/rights/requests/records';
import { followUpHeldRefunds } from '../../billing/held-payments/refund-held-card';
import { continueErasure } from '../erasure/erase-member';
import { markIn, type Job } from '../../../platform/jobs/job';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { noteRefundUnread, postponeRequest, refundCards } from '../../billing/cards/refund-cards';
import { closed, saveRequest } from '../../../core/stores/request-store';

const expire = (context: Context, id: string) =>
  transact(context, async (change) => {
    const request = await change.get(collections.requests.doc(id));
    if (request && awaitsConfirmation(request))
      saveRequest(change, closed(change, request, 'discarded'), 'Venció sin confirmarse');
  });

function work(context: Context, { id, kind, memberId }: MemberRequest): Promise<void> {
  if (kind === 'refund') return refundCards(context, id);
  return kind === 'deletion' && memberId ? continueErasure(context, memberId) : expire(context, id);
}

/** Expires what was never confirmed, asks again for card refunds and finishes erasures. */
export const workOnRequests: Job = async (runner) => {
  await runner.drain({
    due: (context) => queries.dueRequests(markIn(context)),
    process: work,
    postpone: (context, request) =>
      request.refund?.provider === 'asking'
        ? noteRefundUnread(context, request)
        : postponeRequest(context, request.id),
  });
  await runner.drain(followUpHeldRefunds);
};
