import { hasAnonymousReport } from '../../billing/transfers/pending';
import { onlyCares } from '../../people/members/care';
import type { Member } from '../../people/members/records';
import { addDays, latest, type Day } from '../../shared/calendar/days';
import type { SignUpReminders } from './records';

export const MAX_SIGN_UP_REMINDERS = 2;
/** Days with no progress before a sign-up counts as abandoned. */
export const IDLE_DAYS = 2;
const DAYS_BETWEEN = 5;
/** After this, a reminder would be news of something forgotten. */
const LAST_DAY = 30;

export interface Prospect {
  member: Member;
  hasHeldPayment: boolean;
}

/** Nobody is asked to pay while money of theirs may be with us or on its way. */
const mayHavePaid = ({ member, hasHeldPayment }: Prospect) =>
  hasHeldPayment ||
  member.membership.inReview ||
  hasAnonymousReport(member) ||
  (member.anonymousCardsInReview ?? []).length > 0 ||
  member.debit?.status === 'authorized';

const isOver = (reminders: SignUpReminders, { member }: Prospect, today: Day) =>
  reminders.stoppedOn !== null ||
  member.membership.term !== null ||
  onlyCares(member) ||
  today > addDays(reminders.signedUpOn, LAST_DAY);

/** Asked again when the e-mail is about to go. */
export const mayRemind = (reminders: SignUpReminders, prospect: Prospect, today: Day) =>
  !isOver(reminders, prospect, today) && !mayHavePaid(prospect);

/** Whether to write today, and when to look again. */
export function nextReminder(
  reminders: SignUpReminders,
  prospect: Prospect,
  today: Day,
): { sends: boolean; nextOn: Day | null } {
  const { sentOn, signedUpOn } = reminders;
  if (isOver(reminders, prospect, today) || sentOn.length >= MAX_SIGN_UP_REMINDERS)
    return { sends: false, nextOn: null };
  if (mayHavePaid(prospect)) return { sends: false, nextOn: addDays(today, IDLE_DAYS) };
  const dueOn = latest(
    addDays(prospect.member.signUp?.since ?? signedUpOn, IDLE_DAYS),
    ...sentOn.map((day) => addDays(day, DAYS_BETWEEN)),
  );
  if (today < dueOn) return { sends: false, nextOn: dueOn };
  const isLast = sentOn.length + 1 === MAX_SIGN_UP_REMINDERS;
  return { sends: true, nextOn: isLast ? null : addDays(today, DAYS_BETWEEN) };
}
