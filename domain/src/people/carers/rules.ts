import { ageOn, type Day, type Instant } from '../../shared/calendar/days';
import { ADULT_AGE } from '../../catalogue/policy';
import { hasLogin } from '../members/care';
import type { Member } from '../members/records';
import type { CareInvitation } from './records';

export const MAX_CARED_FOR = 5;
export const CARE_INVITATION_DAYS = 7;

export const isDeceased = ({ terms }: Pick<Member, 'terms'>) =>
  terms.at(-1)?.ending?.reason === 'death';

export const isOpenInvitation = ({ awaitsOwner, validUntil }: CareInvitation, now: Instant) =>
  !awaitsOwner && now < validUntil;

export const CARER_TOO_YOUNG = `Para administrar la póliza de otra persona hay que tener ${ADULT_AGE} años`;

/** Why this member cannot take on one more person, or null. */
export function carerProblem(carer: Member, today: Day): string | null {
  if (isDeceased(carer)) return 'Esta cuenta ya no puede administrar la póliza de otra persona.';
  if (ageOn(carer.birthDate, today) < ADULT_AGE) return `${CARER_TOO_YOUNG}.`;
  return (carer.caresFor ?? []).length >= MAX_CARED_FOR
    ? `Puede tener hasta ${MAX_CARED_FOR} personas a cargo. Para sumar otra, deje de administrar una.`
    : null;
}

/** Why this CUIL is not a new person for this carer, or null. It looks at nobody else's account. */
export function repeatedCuilProblem(cuil: string, carer: Member, people: readonly Member[]) {
  if (cuil === carer.cuil) return 'Ese es su propio CUIL. Escriba el de la otra persona';
  const known = people.find((each) => each.cuil === cuil);
  return known ? `Ese CUIL es de ${known.firstName}, que ya está en su cuenta` : null;
}

/** With nobody to act for them, such a holder would miss every notice and could not pay online. */
export const isLeftAlone = (holder: Member) =>
  !hasLogin(holder) &&
  !holder.carer &&
  !isDeceased(holder) &&
  (holder.membership.hasPaid || holder.membership.inReview);

/** A sign-up that nobody can open any more, and that holds no money. Its data should go. */
export const isAbandoned = (holder: Member) =>
  !hasLogin(holder) && !holder.carer && !holder.membership.hasPaid && !holder.membership.inReview;
