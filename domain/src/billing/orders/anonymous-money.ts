import type { Member } from '../../people/members/records';

export type AnonymousMoney = Pick<Member, 'anonymousTransferIds' | 'anonymousCardsInReview'>;

/** A report or a card payment made with only the member's e-mail still awaits its verdict. */
export const awaitsAnonymousMoney = (member: AnonymousMoney) =>
  !!member.anonymousTransferIds?.length || !!member.anonymousCardsInReview?.length;
