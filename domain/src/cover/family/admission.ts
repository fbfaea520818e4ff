import { ageOn, type Day } from '../../shared/calendar/days';
import { PLANS, type PlanId } from '../../catalogue/plans';
import { FAMILY } from '../../catalogue/policy';
import { standingOn } from '../../membership/standing';
import { fullName } from '../../people/members/records';
import { invalidField, Refusal } from '../../shared/refusal';
import { comingOfAge, currentRelatives, type Household } from './family-cover';
import type { RelativeDetails } from '../../people/members/relative';

export const MAX_RELATIVES = 12;

export type HouseholdWithCuil = Household & { cuil: string };

/** Why the holder can add nobody today. Null when they can. */
export function familyClosure(holder: Household, today: Day): string | null {
  const standing = standingOn(holder.membership, today);
  if (standing.state !== 'active' && standing.state !== 'grace')
    return 'Para sumar un familiar, su propia cobertura tiene que estar vigente.';
  if (standing.term.ending) return 'Su plan tiene fecha de baja, y ya no admite familiares nuevos.';
  return currentRelatives(holder, today).length >= MAX_RELATIVES
    ? `El grupo familiar admite hasta ${MAX_RELATIVES} personas además del titular.`
    : null;
}

function ageProblem(details: RelativeDetails, planId: PlanId, today: Day): string | null {
  if (details.relation === 'child') {
    const birthday = comingOfAge(details);
    return birthday && birthday <= today
      ? `Los hijos ingresan antes de cumplir ${FAMILY.childAgeLimit} años, salvo que tengan incapacidad total. Puede contratar su propio plan.`
      : null;
  }
  const age = ageOn(details.birthDate, today);
  const { title, entryAge } = PLANS[planId];
  return age < entryAge.min || age > entryAge.max
    ? `${title} admite el ingreso de ${entryAge.min} a ${entryAge.max} años, y esta persona tiene ${age}.`
    : null;
}

/** Looks at this family alone: a holder must not learn who is insured elsewhere. */
export function repeatedCuil(
  holder: HouseholdWithCuil,
  cuil: string,
  today: Day,
  exceptId?: string,
) {
  if (cuil === holder.cuil) return 'Ese CUIL es el del titular. Escriba el del familiar.';
  const same = currentRelatives(holder, today).find(
    (each) => each.cuil === cuil && each.id !== exceptId,
  );
  return same ? `${fullName(same)} ya está en el grupo familiar con ese CUIL.` : null;
}

/** Why this person cannot be added today. Null when they can. */
export function admissionRefusal(
  holder: HouseholdWithCuil,
  details: RelativeDetails,
  today: Day,
): Refusal | null {
  const closure = familyClosure(holder, today);
  if (closure) return new Refusal('conflict', closure);
  const repeated = repeatedCuil(holder, details.cuil, today);
  if (repeated) return invalidField('cuil', repeated);
  const partner = currentRelatives(holder, today).find(({ relation }) => relation === 'partner');
  if (partner && details.relation === 'partner') {
    return invalidField(
      'relation',
      `${fullName(partner)} ya figura como su cónyuge o conviviente.`,
    );
  }
  const standing = standingOn(holder.membership, today);
  const wrongAge = 'plan' in standing && ageProblem(details, standing.plan.planId, today);
  return wrongAge ? invalidField('birthDate', wrongAge) : null;
}
