// The policy gives some days from a birth or a marriage to ask for the addition, and does not say
// that a later request fails. So, like a late claim, it is taken, and the reviewer is warned.
import { FAMILY } from '../../catalogue/policy';
import type { Term } from '../../membership/types';
import type { RelativeDetails } from '../../people/members/relative';
import { addDays, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';

type Entry = Pick<Term, 'enteredOn' | 'startsOn'>;
type Person = Pick<RelativeDetails, 'relation' | 'birthDate'>;

/** The last day to ask for a child who was born during the term, if it had passed. */
function missedBirthDeadline(person: Person, term: Entry, requestedOn: Day): Day | null {
  if (person.relation !== 'child' || person.birthDate < (term.enteredOn ?? term.startsOn))
    return null;
  const lastDay = addDays(person.birthDate, FAMILY.additionDays);
  return requestedOn > lastDay ? lastDay : null;
}

/** For the reviewer. We do not ask when a couple married, so that one is theirs to check. */
export function lateAdditionWarning(person: Person, term: Entry, requestedOn: Day): string | null {
  const rule = `Los términos dan ${FAMILY.additionDays} días`;
  const missed = missedBirthDeadline(person, term, requestedOn);
  if (missed)
    return `Pedido fuera de plazo. ${rule} desde el nacimiento: vencieron el ${formatDay(missed)}, y el alta se pidió el ${formatDay(requestedOn)}.`;
  const enteredOn = term.enteredOn ?? term.startsOn;
  const earliestInTime = addDays(requestedOn, -FAMILY.additionDays);
  return person.relation === 'partner' && earliestInTime > enteredOn
    ? `${rule} desde el casamiento. Si se casaron después del ${formatDay(enteredOn)} y antes del ${formatDay(earliestInTime)}, el pedido está fuera de plazo.`
    : null;
}
