import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import { outdatesDeclaration } from '@cobijo/domain/cover/declarations/outdated';
import { holdsCuil } from '@cobijo/domain/membership/holds-cuil';
import { isOwnUid } from '@cobijo/domain/people/auth/own-login';
import { repeatedCuilProblem } from '@cobijo/domain/people/carers/rules';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { withEdits } from '@cobijo/domain/shared/schema/edits';
import { consentGivenIn, createMember } from '../../../core/stores/create-member';
import { findProducer } from '../../../core/stores/find-producer';
import {
  loadCaller,
  loadMember,
  updateMember,
  type MemberEdit,
} from '../../../core/stores/member-store';
import { changedFields, profileIn } from '../../../core/stores/profile-in';
import { reserve } from '../../../core/stores/reservations';
import { loginIdOf, uidOf } from '../../../platform/access';
import { memberWithoutLogin } from '../../../platform/auth/restore-login';
import { verifyCaptcha } from '../../../platform/captcha';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';
import { withdrawDeclaration, withdrawOffers } from './withdraw-offers';

/** Only the legacy endpoint changes a profile without asking for the consent. */
type Input = Omit<OperationInput<'saveProfile'>, 'healthConsent'> & { healthConsent: boolean };

const IDENTITY = ['firstName', 'lastName', 'cuil', 'birthDate'] as const;

function changedIdentityField(member: Member, input: Input): string | undefined {
  if (input.producerDni !== (member.producer?.dni ?? '')) return 'producerDni';
  // A blank is filled in, not changed.
  return IDENTITY.find((field) => member[field] !== '' && member[field] !== input[field]);
}

function checkAge({ today }: Change, input: Input): void {
  const problem = entryAgeProblem(null, input.birthDate, today);
  if (problem) throw invalidField('birthDate', problem.message);
}

async function checkChange(change: Change, member: Member, input: Input): Promise<void> {
  const { support } = change.context.settings.emails;
  const { hasPaid, inReview } = member.membership;
  const field = changedIdentityField(member, input);
  if (field && (hasPaid || inReview)) {
    const when = hasPaid ? 'Después del primer pago' : 'Mientras revisamos su pago';
    throw invalidField(
      field,
      `${when}, este dato solo lo cambia administración. Escriba a ${support}.`,
    );
  }
  if (!hasPaid) checkAge(change, input);
  else if (
    holdsCuil(member.membership) &&
    !(await reserve(change, 'cuil', input.cuil, member.id))
  ) {
    throw invalidField('cuil', `No pudimos registrar ese CUIL. Escriba a ${support}.`);
  }
}

export async function updateProfile(change: Change, member: Member, input: Input): Promise<void> {
  await checkChange(change, member, input);
  const profile = profileIn(input);
  const changed: string[] = changedFields(member, profile);
  const edit: MemberEdit = {
    ...profile,
    healthConsent: member.healthConsent ?? (input.healthConsent ? consentGivenIn(change) : null),
  };
  if (edit.healthConsent !== member.healthConsent) changed.push('healthConsent');
  if (input.producerDni !== (member.producer?.dni ?? '')) {
    if (member.producer) change.delete(collections.insured(member.producer.id).doc(member.id));
    edit.producer = await findProducer(change.context, input.producerDni);
    changed.push('producer');
  }
  if (changed.length === 0) return;
  await updateMember(change, member.id, edit);
  if (outdatesDeclaration(member, profile)) await withdrawDeclaration(change, member);
  else if (changed.includes('birthDate')) await withdrawOffers(change, member.id);
  change.audit('profile-saved', member.id, { fields: changed.join() });
}

/** As when they enrolled the holder. An indemnity goes, unreviewed, to an account under this CUIL. */
async function checkNotCarersCuil(change: Change, before: Member): Promise<void> {
  const { cuil } = await loadMember(change, before.id);
  if (cuil === before.cuil) return;
  const problem = repeatedCuilProblem(
    cuil,
    await loadMember(change, loginIdOf(change.context)),
    [],
  );
  if (problem) throw invalidField('cuil', problem);
}

/** Asks of a login that was made straight in Auth what our own sign-up would have asked. */
async function admitLogin(context: Context, email: string, captchaToken?: string): Promise<void> {
  if (!captchaToken) {
    const message = 'Confirme que no es un robot';
    throw new Refusal('forbidden', message, { captchaToken: message });
  }
  await verifyCaptcha(context, captchaToken);
  if (await memberWithoutLogin(context, email)) {
    throw new Refusal(
      'conflict',
      'Ese correo ya es de un titular. Para recuperar la cuenta, cierre la sesión y restablezca su contraseña.',
    );
  }
}

/** Finishes a registration that has a login but lacks data, or corrects a profile. */
export const saveProfile: Operation<'saveProfile'> = {
  access: 'customer',
  async run(context, input) {
    const uid = uidOf(context);
    await limitRate(context, 'profileChangesByUser', uid);
    const edit = (change: Change, member: Member) => {
      const saved = { ...profileIn(member), producerDni: member.producer?.dni ?? '' };
      return updateProfile(change, member, { ...input, ...withEdits(saved, input) });
    };
    // A holder whom a carer acts for is a member already, and may have no login to ask about.
    if (context.holderId) {
      await transact(context, async (change) => {
        const holder = await loadCaller(change);
        await edit(change, holder);
        await checkNotCarersCuil(change, holder);
      });
      return null;
    }
    const { email } = await context.auth.getUser(uid);
    if (!email) throw new Refusal('forbidden', 'Su cuenta no tiene un correo. Regístrese con uno.');
    if (!isOwnUid(uid) && !(await read(context, collections.members.doc(uid))))
      await admitLogin(context, email, input.captchaToken);
    await transact(context, async (change) => {
      const member = await change.get(collections.members.doc(uid));
      if (member) return edit(change, member);
      checkAge(change, input);
      await createMember(change, uid, {
        ...profileIn(input),
        email,
        producer: await findProducer(context, input.producerDni),
        choice: null,
        healthConsent: consentGivenIn(change),
      });
    });
    return null;
  },
};
