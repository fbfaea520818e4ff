import { ageNoticeOn } from '@cobijo/domain/cover/family/age-notice';
import type { Member } from '@cobijo/domain/people/members/records';
import { updateMember } from '../../../core/stores/member-store';
import type { Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';

/** Tells the holder, once, that a child's cover ends with this month. */
export async function giveAgeNotice(change: Change, member: Member): Promise<void> {
  const notice = ageNoticeOn(member, change.today);
  if (!notice) return;
  const { endsOn, children } = notice;
  // A child approved later in the month gets a notice of their own.
  await queueMail(change, [member.id, children[0]?.id, endsOn].join('-'), member.email, {
    template: 'child-ageing-out',
    memberId: member.id,
    endsOn,
  });
  const family = member.family.map((each) =>
    children.includes(each) ? { ...each, ageEndTold: endsOn } : each,
  );
  await updateMember(change, member.id, { family });
}
