// What the links in our e-mails do. Each carries a code that Auth accepts once.
import { FirebaseError } from 'firebase/app';
import { applyActionCode, verifyPasswordResetCode } from 'firebase/auth';
import { callOperation } from '../call-operation';
import { auth } from '../firebase/auth';
import { whileRenewingSession } from './renew-session';
import { explainAuthFailure, signIn } from './sign-in';

const DEAD_LINK = ['auth/expired-action-code', 'auth/invalid-action-code', 'auth/user-not-found'];

/** Gives null for a link that has expired or been used, and throws a `Refusal` for the rest. */
async function unlessDead<Result>(code: string, redeem: () => Promise<Result>) {
  try {
    return code ? await redeem() : null;
  } catch (error) {
    const cause = error instanceof FirebaseError ? error.code : '';
    if (DEAD_LINK.includes(cause)) return null;
    throw explainAuthFailure(cause);
  }
}

/** The address whose password a link can change. Asking does not use the link up. */
export const addressOfResetLink = (code: string) =>
  unlessDead(code, () => verifyPasswordResetCode(auth, code));

/** Sets the password and signs in with it. False for a link that has expired or been used. */
export const setNewPassword = (token: string, password: string) =>
  whileRenewingSession(async () => {
    const login = await callOperation('resetPassword', { token, password });
    // The password has changed either way. Should this fail, the account asks for it.
    if (login) await signIn(login.email, password).catch(() => null);
    return login !== null;
  });

/** Joins the team with this password and signs in. False for a link that is no longer good. */
export const joinTeam = (token: string, password: string) =>
  whileRenewingSession(async () => {
    const login = await callOperation('acceptInvitation', { token, password });
    if (login) await signIn(login.email, password).catch(() => null);
    return login !== null;
  });

/** Gives a holder their first login and signs in. False for a link that is no longer good. */
export const takeOverAccount = (token: string, password: string, keepsCarer: boolean) =>
  whileRenewingSession(async () => {
    const login = await callOperation('takeOverAccount', { token, password, keepsCarer });
    if (login) await signIn(login.email, password).catch(() => null);
    return login !== null;
  });

/** Asks Auth afresh, since the link is often opened on another device. Null when signed out. */
export async function isAddressVerified(): Promise<boolean | null> {
  await auth.authStateReady();
  const user = auth.currentUser;
  if (user && !user.emailVerified) await user.reload();
  return user?.emailVerified ?? null;
}

export const confirmAddress = (code: string) =>
  unlessDead(code, () => applyActionCode(auth, code).then(() => true));
