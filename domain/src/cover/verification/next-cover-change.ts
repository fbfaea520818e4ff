import type { Member } from '../../people/members/records';
import { addDays, type Day } from '../../shared/calendar/days';
import { insuredCardsOf } from './insured-cards';

/** An annual payment made early, and its grace, end well within this. */
const DAYS_AHEAD = 2 * 366;

/** The first day on which a person's card says otherwise than today, if nothing more happens. */
export function nextCoverChange(member: Member, personId: string, today: Day): Day | null {
  const isCoveredOn = (day: Day) =>
    insuredCardsOf(member, day).some((card) => card.personId === personId && card.isCovered);
  const isCoveredToday = isCoveredOn(today);
  for (let ahead = 1; ahead <= DAYS_AHEAD; ahead++) {
    const day = addDays(today, ahead);
    if (isCoveredOn(day) !== isCoveredToday) return day;
  }
  return null;
}
