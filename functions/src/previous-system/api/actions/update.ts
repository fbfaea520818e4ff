import { optionalCuil, producerDni } from '@cobijo/domain/people/members/profile-schema';
import type { Member } from '@cobijo/domain/people/members/records';
import { object } from 'yup';
import { loadCaller } from '../../../core/stores/member-store';
import { choosePlan } from '../../../features/billing/orders/choose-plan';
import { updateProfile } from '../../../features/people/members/save-profile';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import { limitRate } from '../../../platform/rate-limit';
import { success, type Action } from '../action';
import { catchUpPayments } from '../catch-up-payments';
import { claimsPayment, given, parseFields, PLAN_FIELD, planIn } from '../fields';
import { producerOrNone } from '../named-people';
import { claimDeclaration } from '../tickets';

const schema = object({ cuil: optionalCuil().default(''), producerDni: producerDni() });

const PRODUCER_KEPT = 'Después de informar un pago, el productor solo lo cambia administración.';
const DECLARATION_OUTDATED = 'Como cambiaron sus datos, necesitamos una nueva declaración jurada.';

/** The old form always sends a producer with the CUIL, so one that cannot change is only noted. */
async function completeData(change: Change, member: Member, cuil: string, sentDni: string) {
  const presentDni = member.producer?.dni ?? '';
  const wantedDni = (await producerOrNone(change.context, sentDni))?.dni ?? presentDni;
  const { hasPaid, inReview } = member.membership;
  const input = {
    ...member,
    cuil: cuil || member.cuil,
    producerDni: hasPaid || inReview ? presentDni : wantedDni,
    healthConsent: false,
  };
  if (input.cuil !== member.cuil || input.producerDni !== presentDni)
    await updateProfile(change, member, input);
  return input.producerDni === wantedDni ? null : PRODUCER_KEPT;
}

/** The status, charge date and discount that come with it are never stored. */
export const update: Action = {
  access: 'account',
  async run(context, { fields, followsVerdict }) {
    // `update_transfers` has already done all that a verdict does.
    if (followsVerdict) return success();
    const sent = parseFields(schema, fields, { cuil: 'cuil', producerDni: 'dni_productor' });
    const planId = planIn(fields, PLAN_FIELD, 'nombre_plan', 'plan');
    await limitRate(context, 'profileChangesByUser', uidOf(context));

    const { member, note } = await transact(context, async (change) => {
      const caller = await loadCaller(change);
      return {
        member: caller,
        note: await completeData(change, caller, sent.cuil, sent.producerDni),
      };
    });
    if (planId)
      await choosePlan.run(context, { planId, billing: member.choice?.billing ?? 'monthly' });
    const declarationNote = await claimDeclaration(context, given(fields, 'declaracion_jurada'));
    await catchUpPayments(context, member.email, claimsPayment(fields));
    const saved = await transact(context, loadCaller);
    const outdatedNote = saved.declaration?.isOutdated ? DECLARATION_OUTDATED : null;
    return success(note, declarationNote, outdatedNote);
  },
};
