import { ENDING_NAMES, isLeaving } from '../../membership/ending';
import { describeCoverLeft, uncoveredFrom } from '../../membership/ending-wording';
import { standingOn, type Standing } from '../../membership/standing';
import type { Membership } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';

function withoutPolicy({ term, inReview, hasPaid }: Membership, today: Day): string {
  if (term && term.startsOn > today) return `Su cobertura empieza el ${formatDay(term.startsOn)}.`;
  if (inReview) return 'Su pago está en revisión, y no da cobertura hasta que se apruebe.';
  return hasPaid ? 'No tiene una póliza vigente.' : 'Tiene una cuenta, pero no pagó ningún plan.';
}

function underPolicy(standing: Extract<Standing, { term: unknown }>, today: Day): string {
  const { term, since } = standing;
  const { ending } = term;
  if (ending && (isLeaving(term) || standing.state === 'ended')) {
    const cause = `${ENDING_NAMES[ending.reason]}, desde el ${formatDay(ending.endsOn)}.`;
    if (standing.state === 'suspended' && !standing.resumesOn)
      return `Está suspendida desde el ${formatDay(since)} por falta de pago. ${cause}`;
    const isSameDay = ending.endsOn <= today && uncoveredFrom(term) === ending.endsOn;
    return isSameDay ? cause : `${cause} ${describeCoverLeft(term, today)}`;
  }
  const missed = `la cuota que venció el ${formatDay(term.chargeDate)}`;
  switch (standing.state) {
    case 'active':
      return 'Está al día con sus cuotas.';
    case 'grace':
      return `Debe ${missed}. El plazo de gracia le da cobertura hasta el ${formatDay(standing.coveredThrough)}.`;
    case 'suspended':
      return standing.resumesOn
        ? `Ya pagó lo adeudado. La cobertura se reanuda el ${formatDay(standing.resumesOn)}.`
        : `Está suspendida desde el ${formatDay(since)}, porque debe ${missed}.`;
    default:
      return `La póliza caducó el ${formatDay(since)} por falta de pago. Para volver debe contratar de nuevo, con otra declaración y nuevas carencias.`;
  }
}

/** Why a member has cover today, or has none, in words for staff to pass on. */
export function explainCover(membership: Membership, today: Day): string {
  const standing = standingOn(membership, today);
  return 'term' in standing ? underPolicy(standing, today) : withoutPolicy(membership, today);
}
