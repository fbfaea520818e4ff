import { carerProblem, isDeceased, isOpenInvitation } from '@cobijo/domain/people/carers/rules';
import { hasLogin } from '@cobijo/domain/people/members/care';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { queueUntoldRises } from '../../../core/stores/price-notice-mail';
import { closeCareCases, endCareOf, startCare, tellOfCare } from '../../../core/stores/care-store';
import { updateHolderCopies } from '../../../core/stores/holder-copies';
import { loadCaller, updateMember } from '../../../core/stores/member-store';
import { findUser } from '../../../platform/auth/auth-users';
import { createLogin } from '../../../platform/auth/create-login';
import { recordOfLink } from '../../../platform/auth/own-links';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';

async function openLink(change: Change, token: string) {
  const { careInvitations, members } = collections;
  const invitation = await recordOfLink(change, careInvitations, token, ({ email }) => email);
  if (!invitation || !isOpenInvitation(invitation, change.at)) return null;
  const holder = await change.get(members.doc(invitation.memberId));
  if (!holder) return null;
  const { kind, email } = invitation;
  const isOvertaken = kind === 'login' && (hasLogin(holder) || isDeceased(holder));
  return isOvertaken ? null : { kind, email, holder };
}

async function followLink(context: Context, token: string) {
  await limitRate(context, 'linksByAddress', context.address);
  return transact(context, (change) => openLink(change, token));
}

/** Changes nothing, because mail scanners open links. */
export const readCareInvitation: Operation<'readCareInvitation'> = {
  access: 'anyone',
  async run(context, { token }) {
    const opened = await followLink(context, token);
    if (!opened) return null;
    const { kind, email, holder } = opened;
    const carerName = kind === 'login' && holder.carer ? fullName(holder.carer) : null;
    return { kind, email, holderName: fullName(holder), carerName };
  },
};

/** It takes both the link and the login of the address that it went to. */
export const acceptCare: Operation<'acceptCare'> = {
  access: 'customer',
  isPersonal: true,
  async run(context, { token }) {
    await limitRate(context, 'linksByAddress', context.address);
    return transact(context, async (change) => {
      const carer = await loadCaller(change);
      const opened = await openLink(change, token);
      if (opened?.kind !== 'carer') {
        // A repeat finds the link spent, and the holder already theirs.
        const holderId = carer.caresFor?.find((id) => token.startsWith(`${id}.`));
        return holderId ? { holderId } : null;
      }
      const { email, holder } = opened;
      if (carer.email !== email || carer.id === holder.id)
        throw new Refusal('forbidden', `La invitación es para ${email}. Ingrese con ese correo.`);
      if (holder.carer?.id !== carer.id) {
        const problem = carerProblem(carer, change.today);
        if (problem) throw new Refusal('conflict', problem);
        await startCare(change, holder.id, carer.id);
      }
      return { holderId: holder.id };
    });
  },
};

async function recordTakeOver(change: Change, token: string, keepsCarer: boolean) {
  const opened = await openLink(change, token);
  if (!opened) return;
  const { email, holder: before } = opened;
  const holder = await updateMember(change, before.id, { email, contactEmail: '' });
  await updateHolderCopies(change, holder);
  await closeCareCases(change, holder.id);
  change.audit('account-taken-over', holder.id, { email });
  if (!keepsCarer) await endCareOf(change, holder.id, 'holder');
  else if (holder.carer) await tellOfCare(change, holder, holder.carer, 'taken-over', ['carer']);
  await queueUntoldRises(change, holder.id);
}

/** The form cannot change the address, so the usual answer would be a dead end. */
const explainTakenAddress =
  ({ settings }: Context) =>
  (error: unknown) => {
    if (!(error instanceof Refusal && error.code === 'email-taken')) throw error;
    throw new Refusal(
      'conflict',
      `Este correo ya tiene otra cuenta, y cada póliza necesita el suyo. Pida que le envíen la invitación a otro, o escriba a ${settings.emails.support}.`,
    );
  };

/** The login takes the holder's id, so every record stays where it is. */
export const takeOverAccount: Operation<'takeOverAccount'> = {
  access: 'anyone',
  async run(context, { token, password, keepsCarer }) {
    const opened = await followLink(context, token);
    if (opened?.kind !== 'login') return null;
    const { email, holder } = opened;
    const uid = holder.id;
    const login = { email, password, emailVerified: true, displayName: fullName(holder) };
    const recordedEmail = async () => (await read(context, collections.members.doc(uid)))?.email;
    // A call that was cut short left the login, and not the record.
    if (await findUser(context, uid)) await context.auth.updateUser(uid, login);
    else await createLogin(context, { uid, ...login }).catch(explainTakenAddress(context));
    try {
      await transact({ ...context, caller: { uid } }, (change) =>
        recordTakeOver(change, token, keepsCarer),
      );
    } finally {
      // The link may have been withdrawn meanwhile, and the login alone would open the account.
      if (!(await recordedEmail())) await context.auth.deleteUser(uid);
    }
    return (await recordedEmail()) === email ? { email } : null;
  },
};
