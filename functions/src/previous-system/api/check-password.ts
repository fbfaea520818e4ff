import { emailSchema } from '@cobijo/domain/people/auth/operations';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { UserRecord } from 'firebase-admin/auth';
import { SECOND_FACTOR_OWED } from '../../platform/access';
import { findUserByEmail } from '../../platform/auth/auth-users';
import { callAuthAsBrowser } from '../../platform/auth/call-as-browser';
import type { Context } from '../../platform/context';
import { forgiveCall, limitRate } from '../../platform/rate-limit';
import { read } from '../../platform/store';
import type { Body } from './read-body';

const WRONG_LOGIN = /^(INVALID_LOGIN_CREDENTIALS|INVALID_PASSWORD|EMAIL_NOT_FOUND|USER_DISABLED)/;

const MESSAGES = {
  fail_password: 'La contraseña es incorrecta',
  fail_email: 'El email no se encuentra registrado',
};

/** An old client cannot give a code, and knows no other way for a login to fail. */
const SECOND_FACTOR_FAILURE = { response: 'fail_password', message: SECOND_FACTOR_OWED };

async function opens(context: Context, user: UserRecord, email: string, password: string) {
  const response = await callAuthAsBrowser(context, 'signInWithPassword', {
    email,
    password,
    returnSecureToken: true,
  });
  const { localId, idToken, error } = (await response.json()) as {
    localId?: string;
    idToken?: string;
    error?: { message?: string };
  };
  // There is no ID token when a second factor is still owed.
  if (response.ok) return localId === user.uid && (idToken ? 'open' : 'needs-code');
  const cause = error?.message ?? '';
  if (WRONG_LOGIN.test(cause)) return false;
  if (cause.startsWith('TOO_MANY_ATTEMPTS'))
    throw new Refusal('too-frequent', 'Demasiados intentos. Vuelva a intentar más tarde.');
  throw new Error(`Auth answered ${response.status} ${cause}`);
}

/** With neutral errors, an empty password finds every e-mail free, so that registering goes on. */
export function loginFailure({ settings }: Context, isKnown: boolean, password = '') {
  const blamesPassword = settings.neutralLoginErrors ? password !== '' : isKnown;
  const response = blamesPassword ? 'fail_password' : 'fail_email';
  return { response, message: MESSAGES[response] };
}

/** The login that `email` and `password` open, or the old answer that says which was wrong. */
export async function checkPassword(context: Context, { fields }: Body) {
  const { password = '' } = fields;
  const email = await emailSchema()
    .validate({ email: fields.email })
    .then(
      (valid) => valid.email,
      () => null,
    );
  if (!email) return { failure: loginFailure(context, false, password) };
  // Counted first and forgiven on success, so that guesses sent together cannot pass the limit.
  await limitRate(context, 'failedLoginsByEmail', email);
  // Read before the check, so that a password changed meanwhile ends the token.
  const user = await findUserByEmail(context, email);
  const outcome = user && password !== '' && (await opens(context, user, email, password));
  if (!user || !outcome) return { failure: loginFailure(context, !!user, password) };
  await forgiveCall(context, 'failedLoginsByEmail', email);
  const grant = await read(context, collections.roles.doc(user.uid));
  if (outcome === 'needs-code' || grant?.needsSecondFactor)
    return { failure: SECOND_FACTOR_FAILURE };
  return { user };
}
