import type { Member } from '@cobijo/domain/people/members/records';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import { closeOpenOrder, closeOwnOrder } from '../../../core/stores/order-store';
import {
  markSubscriptionForSync,
  loadLiveSubscription,
} from '../../../core/stores/subscription-store';
import type { Change } from '../../../platform/change';

/**
 * An open order or a debit was offered for the old details, and must be asked for again.
 * `keepsAnonymousOrders` leaves standing the orders that an anonymous report may already have paid.
 */
export async function withdrawOffers(
  change: Change,
  memberId: string,
  { keepsAnonymousOrders = false } = {},
): Promise<void> {
  const subscription = await loadLiveSubscription(change, await loadMember(change, memberId));
  if (subscription) await markSubscriptionForSync(change, subscription, 'unneeded');
  if (keepsAnonymousOrders) await closeOwnOrder(change, await loadMember(change, memberId));
  else await closeOpenOrder(change, memberId);
}

/** No term can open on the holder's declaration any more. It stays on file. */
export async function withdrawDeclaration(change: Change, member: Member): Promise<void> {
  const { id, declaration, membership } = member;
  if (!declaration) return;
  await updateMember(change, id, { declaration: { ...declaration, isOutdated: true } });
  change.audit('declaration-outdated', id, { declarationId: declaration.id });
  // Money in review keeps its order, which it can pay once the new declaration is in.
  if (!membership.inReview) await withdrawOffers(change, id);
}
