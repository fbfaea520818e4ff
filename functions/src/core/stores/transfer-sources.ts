import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { fullName, type Member } from '@cobijo/domain/people/members/records';

/** How a pending transfer appears in the member's `paymentsInReview`. */
export const reviewSourceOf = ({ id }: Transfer) => `transfer-${id}`;

export function holderOf(member: Member): Transfer['holder'] {
  const { email, cuil, referenceCode } = member;
  return { name: fullName(member), email, cuil, referenceCode };
}
