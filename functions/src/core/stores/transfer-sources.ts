import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { fullName, type Member } from '@cobijo/domain/people/members/records';

/** How a pending transfer appears in the member's `paymentsInReview`. */
export const reviewSourceOf = ({ id }: Transfer) => `transfer-${id}`;

export const transferIdsInReview = ({ paymentsInReview }: Member) =>
  paymentsInReview.flatMap((source) => /^transfer-(.+)$/.exec(source)?.[1] ?? []);

/** The ledger id of its latest approval. One undone and given again is a new entry. */
export const paymentIdOf = ({ id, approvals }: Transfer) => `transfer-${id}-${approvals}`;

/** The transfer behind a ledger id, if it is a transfer's. */
export const transferIdOf = (paymentId: string) => /^transfer-(.+)-\d+$/.exec(paymentId)?.[1];

export function holderOf(member: Member): Transfer['holder'] {
  const { email, cuil, referenceCode } = member;
  return { name: fullName(member), email, cuil, referenceCode };
}
