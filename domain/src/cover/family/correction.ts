import { FAMILY } from '../../catalogue/policy';
import { isAtMostASlip } from '../../people/members/identity';
import type { Relative } from '../../people/members/relative';
import type { Day } from '../../shared/calendar/days';
import { invalidField, Refusal } from '../../shared/refusal';
import { repeatedCuil, type HouseholdWithCuil } from './admission';
import { isOnPolicy, relativeStateOn } from './family-cover';

interface Correction {
  before: Relative;
  after: Relative;
}

/** Why an admin cannot save a relative's corrected details. Null when they can. */
export function correctionRefusal(
  holder: HouseholdWithCuil,
  { before, after }: Correction,
  today: Day,
): Refusal | null {
  const { membership } = holder;
  const state = relativeStateOn(after, membership, today);
  if (state === 'pending' && !isAtMostASlip(before, after)) {
    return new Refusal(
      'conflict',
      'Con esos cambios sería otra persona, y la declaración jurada es de la anterior. Rechace el pedido, para que el titular la agregue con su propia declaración.',
    );
  }
  // A slip in the date must not end someone's cover, back-dated and with nobody told.
  if (state === 'ended' && isOnPolicy(before, membership, today)) {
    return invalidField(
      'birthDate',
      `Con esos datos su cobertura ya habría terminado, por el límite de ${FAMILY.childAgeLimit} años. Si son correctos, antes registre su baja desde hoy: así le avisamos al titular.`,
    );
  }
  // A past entry may share its CUIL with the same person's new one.
  if (state === 'ended' || state === 'rejected') return null;
  const repeated = repeatedCuil(holder, after.cuil, today, after.id);
  return repeated ? invalidField('cuil', repeated) : null;
}

/** Whether it covers a CUIL that this entry did not: a new one, or a child whose age had ended it. */
export const insuresAnew = (
  { membership }: HouseholdWithCuil,
  { before, after }: Correction,
  today: Day,
) =>
  isOnPolicy(after, membership, today) &&
  (after.cuil !== before.cuil || !isOnPolicy(before, membership, today));
