import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { queueMail } from '../../../platform/mail/queue-mail';
import { consentGivenIn, createMember } from '../../../core/stores/create-member';
import { uidOf } from '../../../platform/access';
import { verifyCaptcha } from '../../../platform/captcha';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { sha256 } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';
import { findProducer } from '../../../core/stores/find-producer';
import { findUser } from '../../../platform/auth/auth-users';
import { createLogin } from '../../../platform/auth/create-login';
import { profileIn } from '../../../core/stores/profile-in';

/** More work in the transaction that makes a member. If it refuses, there is no member. */
export type OnCreated = (change: Change, memberId: string) => Promise<void>;

/** Gives the caller's new login its member. If that cannot be written, the login is removed. */
export async function finishRegistration(
  context: Context,
  detailsIn: (change: Change) => Parameters<typeof createMember>[2],
  onCreated?: OnCreated,
): Promise<void> {
  const uid = uidOf(context);
  try {
    await transact(context, async (change) => {
      if (await change.get(collections.members.doc(uid))) return;
      const { email } = await createMember(change, uid, detailsIn(change));
      await onCreated?.(change, uid);
      await queueMail(change, uid, email, { template: 'verify-address', memberId: uid });
    });
  } catch (error) {
    // Auth and Firestore share no transaction. Should this undoing fail too, the login leads to
    // the complete-data form.
    if (!(await read(context, collections.members.doc(uid)))) await context.auth.deleteUser(uid);
    throw error;
  }
}

type Registration = OperationInput<'register'>;
type Credentials = Pick<Registration, 'requestId' | 'email' | 'password' | 'captchaToken'>;

/** A retry gets the same uid, and so finishes the first attempt instead of colliding with it. */
export const buyerIdOf = ({ requestId, email }: Credentials) =>
  sha256(`${requestId}:${email}`).slice(0, 28);

export async function loginOfRegistration(
  context: Context,
  input: Credentials,
  displayName: string,
) {
  const { email, password, captchaToken } = input;
  const uid = buyerIdOf(input);
  if (!(await findUser(context, uid))) {
    await verifyCaptcha(context, captchaToken);
    await createLogin(context, { uid, email, password, displayName });
  }
  return uid;
}

export async function registerBuyer(context: Context, input: Registration, onCreated?: OnCreated) {
  const { email, planId } = input;
  const ageProblem = entryAgeProblem(planId, input.birthDate, context.today);
  if (ageProblem) throw invalidField('birthDate', ageProblem.message);
  const producer = await findProducer(context, input.producerDni);

  const uid = await loginOfRegistration(context, input, fullName(input));
  await finishRegistration(
    { ...context, caller: { uid } },
    (change) => ({
      ...profileIn(input),
      email,
      producer,
      choice: planId && { planId, billing: 'monthly' },
      healthConsent: consentGivenIn(change),
    }),
    onCreated,
  );
  return { uid };
}

export const register: Operation<'register'> = {
  access: 'anyone',
  async run(context, input) {
    await limitRate(context, 'publicCallsByAddress', context.address);
    return registerBuyer(context, input);
  },
};
