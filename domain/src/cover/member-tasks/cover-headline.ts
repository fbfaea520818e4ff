import { PLANS } from '../../catalogue/plans';
import { isLeaving } from '../../membership/ending';
import { uncoveredFrom } from '../../membership/ending-wording';
import { standingOn } from '../../membership/standing';
import { hasAnonymousReport } from '../../billing/transfers/pending';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { insuredRelatives } from '../family/family-cover';

const AWAITING_APPROVAL = 'Cuenta Inactiva - Pendiente de aprobación de pago.';

/** Whether a member is covered on a day, in two short lines. */
export function coverHeadline(member: Member, today: Day): { title: string; detail: string } {
  const standing = standingOn(member.membership, today);
  if (!('term' in standing)) {
    const isReported = standing.inReview || hasAnonymousReport(member);
    return {
      title: isReported ? AWAITING_APPROVAL : 'Aún no ha adquirido ningún plan',
      detail: 'Todavía no tiene cobertura.',
    };
  }
  const { state, term, plan, since } = standing;
  if ('coveredThrough' in standing) {
    const count = insuredRelatives(member.family, term.id, today).length;
    // Either the holder or their carer may be reading.
    const holder = member.carer ? member.firstName : 'usted';
    const family = count > 0 ? `, para ${holder} y ${count} familiar${count > 1 ? 'es' : ''}` : '';
    const until = `, hasta el ${formatDay(standing.coveredThrough)}`;
    const isEnding = state === 'grace' || !!term.ending;
    return {
      title: isEnding ? 'Hoy tiene cobertura' : 'Tiene cobertura',
      detail: PLANS[plan.planId].title + (isEnding ? until : family),
    };
  }
  if (state === 'lapsed' && !isLeaving(term))
    return {
      title: 'Su póliza caducó',
      detail: `Caducó por falta de pago el ${formatDay(since)}.`,
    };
  const from = isLeaving(term) ? uncoveredFrom(term) : since;
  const why = term.ending?.reason === 'unpaid' ? ', porque su pago fue anulado o devuelto' : '';
  return {
    title: state === 'suspended' ? 'Hoy no tiene cobertura' : 'Su cobertura finalizó',
    detail: `Está sin cobertura desde el ${formatDay(from)}${why}.`,
  };
}
