import type { Member } from '../../people/members/records';

/** The pending transfers that the member, or an admin for them, reported. */
export const transferIdsInReview = ({ paymentsInReview }: Pick<Member, 'paymentsInReview'>) =>
  paymentsInReview.flatMap((source) => /^transfer-(.+)$/.exec(source)?.[1] ?? []);

/** Every transfer of theirs that awaits a verdict, whoever reported it. */
export const pendingTransferIds = (member: Member) => [
  ...transferIdsInReview(member),
  ...(member.anonymousTransferIds ?? []),
];

export const hasAnonymousReport = (member: Pick<Member, 'anonymousTransferIds'>) =>
  (member.anonymousTransferIds ?? []).length > 0;
