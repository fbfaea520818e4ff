import { invalidField } from '@cobijo/domain/shared/refusal';
import type { UserRecord } from 'firebase-admin/auth';
import type { Context } from '../context';
import { codeOf } from '../log';
import { findUser } from './auth-users';
import { memberWithoutLogin } from './restore-login';

/** Gives a login another address, and stops Auth from renewing its sessions. */
export async function moveLogin(
  context: Context,
  uid: string,
  move: { email: string; isVerified: boolean },
): Promise<void> {
  const { auth } = context;
  const taken = () => invalidField('email', 'El correo ya se encuentra en uso');
  if (await memberWithoutLogin(context, move.email)) throw taken();
  try {
    await auth.updateUser(uid, { email: move.email, emailVerified: move.isVerified });
  } catch (error) {
    if (codeOf(error) === 'auth/email-already-exists') throw taken();
    if (codeOf(error) === 'auth/invalid-email')
      throw invalidField('email', 'Ese correo no es válido');
    throw error;
  }
  await auth.revokeRefreshTokens(uid);
}

/** The account's record has the last word, whichever step failed and whoever else was changing it. */
export async function alignLogin(context: Context, original: UserRecord, email?: string) {
  const login = await findUser(context, original.uid);
  if (!email || !login || login.email === email) return;
  const emailVerified = email === original.email && original.emailVerified;
  await context.auth.updateUser(login.uid, { email, emailVerified });
}
