import { DEBIT_PATIENCE_DAYS } from '../../billing/cards/missed-premiums';
import { standingOn, type Standing } from '../../membership/standing';
import { nextStepDay } from '../../membership/timeline';
import type { Member } from '../../people/members/records';
import { addDays, daysBetween, earliest, type Day } from '../../shared/calendar/days';

export const ANNUAL_NOTICE_DAYS = 30;
const LAST_GRACE_DAYS = 5;
const LAST_CHANCE_DAYS = 7;

export type ReminderKind =
  | 'annual-renewal'
  | 'renewal'
  | 'debit'
  | 'overdue'
  | 'grace-ending'
  | 'suspended'
  | 'last-chance'
  | 'lapsed';

export interface Reminder {
  kind: ReminderKind;
  /** The same for as long as it is the same message, so that it goes once. */
  key: string;
}

type Subject = Pick<Member, 'membership' | 'debit'>;
type Found = [kind: ReminderKind, about: Day] | null;

function whileActive(
  { debit }: Subject,
  { term }: Standing & { state: 'active' | 'grace' },
  day: Day,
): Found {
  const { chargeDate } = term;
  if (debit?.status === 'authorized') {
    const debitOn = debit.nextDebitOn ?? chargeDate;
    const isAhead = daysBetween(day, debitOn) === 1 || (day === debitOn && day === chargeDate);
    return isAhead && !debit.isRetrying ? ['debit', debitOn] : null;
  }
  const daysLeft = daysBetween(day, chargeDate);
  if (daysLeft <= 1) return ['renewal', chargeDate];
  return term.renewsAs.billing === 'annual' && daysLeft <= ANNUAL_NOTICE_DAYS
    ? ['annual-renewal', chargeDate]
    : null;
}

function isAwaitingDebit({ debit }: Subject, day: Day): boolean {
  if (debit?.status !== 'authorized') return false;
  return (
    debit.isRetrying ||
    (!!debit.nextDebitOn && Math.abs(daysBetween(day, debit.nextDebitOn)) <= DEBIT_PATIENCE_DAYS)
  );
}

function find(member: Subject, standing: Standing, day: Day): Found {
  switch (standing.state) {
    case 'active':
      return whileActive(member, standing, day);
    case 'grace':
      // Losing cover is always announced, whatever the debit is doing.
      if (daysBetween(day, standing.coveredThrough) < LAST_GRACE_DAYS)
        return ['grace-ending', standing.term.chargeDate];
      return isAwaitingDebit(member, day) ? null : ['overdue', standing.term.chargeDate];
    case 'suspended':
      if (standing.resumesOn) return null;
      return [
        daysBetween(day, standing.lastDay) < LAST_CHANCE_DAYS ? 'last-chance' : 'suspended',
        standing.since,
      ];
    case 'lapsed':
      return ['lapsed', standing.since];
    default:
      return null;
  }
}

/**
 * The one message that is true on a day, if any. Each gives way to the next, so after missed days
 * only the latest goes out. A payment in review holds them all back, and an ending stops them.
 */
export function reminderOn(member: Subject, day: Day): Reminder | null {
  const { term, inReview } = member.membership;
  if (!term || term.ending || inReview) return null;
  const found = find(member, standingOn(member.membership, day), day);
  return found && { kind: found[0], key: `${term.id}-${found[0]}-${found[1]}` };
}

/** Every day on which the state, the plan or the reminder can change, some of them needlessly. */
function turningDays({ membership, debit }: Subject, today: Day): Day[] {
  const { term } = membership;
  if (!term) return [];
  const changesOn = nextStepDay(term.states, today);
  if (!changesOn) return [];
  const { state } = standingOn(membership, today);
  const debitOn = debit?.status === 'authorized' ? debit.nextDebitOn : null;
  return [
    changesOn,
    nextStepDay(term.plans, today),
    state === 'active' && addDays(term.chargeDate, -1),
    state === 'active' &&
      term.renewsAs.billing === 'annual' &&
      addDays(term.chargeDate, -ANNUAL_NOTICE_DAYS),
    state === 'grace' && addDays(changesOn, -LAST_GRACE_DAYS),
    state === 'suspended' && addDays(changesOn, -LAST_CHANCE_DAYS),
    debitOn && addDays(debitOn, -1),
    state === 'grace' && debitOn && addDays(debitOn, DEBIT_PATIENCE_DAYS + 1),
  ].filter((day) => typeof day === 'string');
}

/** When the reminder job must next look at a member. Null when nothing more will happen. */
export function nextCheckDay(
  member: Subject & Pick<Member, 'lastReminder'>,
  today: Day,
): Day | null {
  const reminder = reminderOn(member, today);
  if (reminder && reminder.key !== member.lastReminder) return today;
  const [first, ...rest] = turningDays(member, today).filter((day) => day > today);
  return first ? earliest(first, ...rest) : null;
}
