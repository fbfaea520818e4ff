import { PLANS } from '../../catalogue/plans';
import { comingPlans } from '../../membership/coming-plans';
import { describeDueDate } from '../../membership/cover-dates';
import { isLeaving } from '../../membership/ending';
import { describeCoverLeft } from '../../membership/ending-wording';
import { standingOn } from '../../membership/standing';
import { stepOn } from '../../membership/timeline';
import type { Membership, TermSummary } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';

/** A change of plan is paid today, and begins only when the time already paid for is over. */
function describeComingPlan(term: TermSummary, today: Day): string[] {
  const { planId } = stepOn(term.plans, today).value;
  const next = comingPlans(term, today).find(({ value }) => value.planId !== planId);
  if (!next) return [];
  const [present, coming] = [PLANS[planId].title, PLANS[next.value.planId].title];
  return [`${coming} rige desde el ${formatDay(next.from)}. Hasta entonces sigue con ${present}.`];
}

/** A payment does not always leave the member up to date, and then the receipt must say so. */
export function coverToday(membership: Membership, today: Day): string[] {
  const standing = standingOn(membership, today);
  if (!('term' in standing)) return [];
  const { term } = standing;
  if (isLeaving(term)) return [`Su póliza tiene fecha de baja. ${describeCoverLeft(term, today)}`];
  switch (standing.state) {
    case 'active':
      return [describeDueDate(term), ...describeComingPlan(term, today)];
    case 'grace':
      return [
        `Todavía debe la cuota que venció el ${formatDay(term.chargeDate)}. El plazo de gracia mantiene su cobertura hasta el ${formatDay(standing.coveredThrough)}.`,
      ];
    case 'suspended':
      return [
        standing.resumesOn
          ? `Su cobertura se reanuda el ${formatDay(standing.resumesOn)}. ${describeDueDate(term)}`
          : `Su cobertura sigue suspendida. Para recuperarla, pague lo que queda adeudado hasta el ${formatDay(standing.lastDay)}.`,
      ];
    default:
      return [];
  }
}
