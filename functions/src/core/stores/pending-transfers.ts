import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import type { Change } from '../../platform/change';
import { loadMember, markInReview, updateMember } from './member-store';
import { reviewSourceOf } from './transfer-sources';

/**
 * Lists a transfer on its member while it is pending. Only one that they reported themselves is a
 * payment in review, which holds back other payments, reminders and requests.
 */
export async function trackTransfer(change: Change, transfer: Transfer): Promise<void> {
  const { id, memberId, status, isAnonymous = false } = transfer;
  const isPending = status === 'pendiente';
  await markInReview(change, memberId, reviewSourceOf(transfer), isPending && !isAnonymous);
  const { anonymousTransferIds: listed = [] } = await loadMember(change, memberId);
  const belongs = isPending && isAnonymous;
  if (belongs === listed.includes(id)) return;
  await updateMember(change, memberId, {
    anonymousTransferIds: belongs ? [...listed, id] : listed.filter((each) => each !== id),
  });
}
