import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import { CARER_CONSENT } from '@cobijo/domain/people/carers/consent';
import { carerProblem, repeatedCuilProblem } from '@cobijo/domain/people/carers/rules';
import { hasLogin } from '@cobijo/domain/people/members/care';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { startCare } from '../../../core/stores/care-store';
import { createMember } from '../../../core/stores/create-member';
import { findProducer } from '../../../core/stores/find-producer';
import { loadCaller, updateMember } from '../../../core/stores/member-store';
import { profileIn } from '../../../core/stores/profile-in';
import { loginIdOf, uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { sha256 } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import type { OnCreated } from '../auth/register';

/**
 * Always makes a new holder, and never looks for one with those details: knowing them gives no
 * access and tells nothing. A CUIL that is taken stops the purchase, as it does for any buyer.
 */
export async function enrolHolder(
  context: Context,
  input: OperationInput<'addHolder'>,
  onCreated?: OnCreated,
) {
  const { planId, billing, contactEmail } = input;
  const carerId = uidOf(context);
  await limitRate(context, 'holdersAddedByUser', carerId);
  const ageProblem = entryAgeProblem(planId, input.birthDate, context.today);
  if (ageProblem) throw invalidField('birthDate', ageProblem.message);
  const producer = await findProducer(context, input.producerDni);
  const holderId = sha256(`holder:${carerId}:${input.requestId}`).slice(0, 28);

  await transact(context, async (change) => {
    const carer = await loadCaller(change);
    if (await change.get(collections.members.doc(holderId))) return;
    const problem = carerProblem(carer, change.today);
    if (problem) throw new Refusal('conflict', problem);
    const people = await Promise.all(
      (carer.caresFor ?? []).map((id) => change.get(collections.members.doc(id))),
    );
    const repeated = repeatedCuilProblem(
      input.cuil,
      carer,
      people.filter((each) => !!each),
    );
    if (repeated) throw invalidField('cuil', repeated);

    await createMember(change, holderId, {
      ...profileIn(input),
      email: '',
      ...(contactEmail && contactEmail !== carer.email && { contactEmail }),
      producer,
      choice: planId && { planId, billing },
      healthConsent: { version: CARER_CONSENT.version, at: change.at },
    });
    if (!carer.membership.hasPaid) await updateMember(change, carerId, { cameToCare: true });
    await startCare(change, holderId, carerId, input.capacity);
    await onCreated?.(change, holderId);
  });
  return { holderId };
}

export const addHolder: Operation<'addHolder'> = {
  access: 'customer',
  isPersonal: true,
  run: enrolHolder,
};

export const setContactEmail: Operation<'setContactEmail'> = {
  access: 'customer',
  async run(context, { email }) {
    await limitRate(context, 'signInChangesByUser', loginIdOf(context));
    return transact(context, async (change) => {
      const holder = await loadCaller(change);
      if (hasLogin(holder))
        throw new Refusal('conflict', 'Los avisos ya van al correo con el que ingresa el titular.');
      if (email === holder.carer?.email)
        throw invalidField('email', 'Ese es su correo, y ya recibe los avisos');
      if (email === (holder.contactEmail ?? '')) return null;
      await updateMember(change, holder.id, { contactEmail: email });
      change.audit('contact-email-saved', holder.id, { email });
      return null;
    });
  },
};
