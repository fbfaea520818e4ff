import { loadMember, markInReview, updateMember } from '../../../core/stores/member-store';
import type { Change } from '../../../platform/change';
import type { PaymentCase } from './payment-case';

/**
 * Lists a card payment on its member while the provider reviews it. One for an anonymous order is
 * listed apart, because a stranger could have made it, and so it must hold nothing back.
 */
export async function trackReview(
  change: Change,
  { member, order, money: { id } }: PaymentCase,
  isInReview: boolean,
): Promise<void> {
  if (!member) return;
  await markInReview(change, member.id, id, isInReview && !order?.isAnonymous);
  const { anonymousCardsInReview: listed = [] } = await loadMember(change, member.id);
  const belongs = isInReview && !!order?.isAnonymous;
  if (belongs === listed.includes(id)) return;
  await updateMember(change, member.id, {
    anonymousCardsInReview: belongs ? [...listed, id] : listed.filter((each) => each !== id),
  });
}
