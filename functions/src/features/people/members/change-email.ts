import { hasLogin } from '@cobijo/domain/people/members/care';
import { collections } from '@cobijo/domain/registry/collections';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { queueUntoldRises } from '../../../core/stores/price-notice-mail';
import { closeCareCases } from '../../../core/stores/care-store';
import { updateHolderCopies } from '../../../core/stores/holder-copies';
import { loadMember, updateMember, noSuchMember } from '../../../core/stores/member-store';
import { callerMay, roleOf } from '../../../platform/access';
import { findUser } from '../../../platform/auth/auth-users';
import { alignLogin, moveLogin } from '../../../platform/auth/move-login';
import { restoreLogin } from '../../../platform/auth/restore-login';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { queueMail } from '../../../platform/mail/queue-mail';
import { redirectMail } from '../../../platform/mail/redirect-mail';
import type { Operation } from '../../../platform/operation';
import { newId } from '../../../platform/random';
import { sessionEndNow, untilSignInIsValid } from '../../../platform/sessions';
import { read } from '../../../platform/store';
import { proposeEmail } from './email-proposals';

interface Move {
  email: string;
  /** The member has followed a link sent to it. */
  isVerified: boolean;
  note?: string;
}

async function moveRecord(change: Change, memberId: string, { email, isVerified, note }: Move) {
  const before = await loadMember(change, memberId);
  if (before.email === email) return;
  await updateHolderCopies(
    change,
    await updateMember(change, memberId, {
      email,
      ...(before.contactEmail && { contactEmail: '' }),
    }),
  );
  const proposal = collections.emailProposals.doc(memberId);
  if (await change.get(proposal)) change.delete(proposal);
  change.set(collections.sessionEnds, sessionEndNow(memberId, 'email'));
  change.audit('email-changed', memberId, {
    previousEmail: before.email,
    email,
    ...(note && { note }),
  });
  if (!hasLogin(before)) {
    // Their first login, which has no password yet.
    await closeCareCases(change, memberId);
    await queueUntoldRises(change, memberId);
    await queueMail(change, newId(), email, { template: 'password-reset', uid: memberId });
    return;
  }
  await redirectMail(change, memberId, before.email, email);
  const purpose = newId();
  const notice = { template: 'email-changed', memberId } as const;
  await queueMail(change, purpose, before.email, { ...notice, reader: 'previous' });
  if (isVerified) return;
  await queueMail(change, purpose, email, { ...notice, reader: 'current' });
  await queueMail(change, purpose, email, { template: 'verify-address', memberId });
}

/** Whoever gets the address can reset the password, and would get the role with it. */
async function checkIsCustomer(context: Context, memberId: string) {
  if ((await roleOf(context, memberId)) !== 'customer') {
    throw new Refusal(
      'forbidden',
      'Esa cuenta es de un administrador o de un productor, y su correo no se cambia desde aquí.',
    );
  }
}

/**
 * Changes the address that a member signs in with. Auth goes first, since it keeps addresses unique.
 * The two share no transaction: a failure puts Auth back, and a call cut short is finished by a repeat.
 */
export async function moveAddress(context: Context, memberId: string, move: Move): Promise<void> {
  const member = await read(context, collections.members.doc(memberId));
  const login =
    (await findUser(context, memberId)) ??
    (member && (await restoreLogin(context, member, move.email)));
  if (member && !login && !hasLogin(member))
    throw invalidField('email', 'El correo ya se encuentra en uso');
  if (!member || !login) throw noSuchMember();
  await checkIsCustomer(context, memberId);
  try {
    if (member.email !== move.email) {
      await moveLogin(context, memberId, move);
      await transact(context, (change) => moveRecord(change, memberId, move));
      await untilSignInIsValid();
    }
  } finally {
    const record = await read(context, collections.members.doc(memberId));
    // A first login that the record did not take would still open the account.
    if (record && !hasLogin(record)) await context.auth.deleteUser(memberId);
    else await alignLogin(context, login, record?.email);
  }
}

/**
 * The new address opens the account, with its health records and the payee of its claims. So from
 * anyone but an owner this is only a proposal.
 */
export const changeEmail: Operation<'changeEmail'> = {
  access: 'members.edit',
  async run(context, { memberId, email, note }) {
    if (await callerMay(context, 'emails.approve')) {
      await moveAddress(context, memberId, { email, isVerified: false, note });
    } else {
      await checkIsCustomer(context, memberId);
      await proposeEmail(context, { memberId, email, note });
    }
    return null;
  },
};
