import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { FirebaseError } from 'firebase/app';
import {
  getMultiFactorResolver,
  signInWithEmailAndPassword,
  type MultiFactorError,
  type MultiFactorResolver,
} from 'firebase/auth';
import { callOperation } from '../call-operation';
import { connectionFailure } from '../failures';
import { auth } from '../firebase/auth';

const WRONG_CREDENTIALS = [
  'auth/invalid-credential',
  'auth/invalid-email',
  'auth/user-not-found',
  'auth/wrong-password',
];

/** Auth does not say which of the two was wrong, so a rate-limited operation is asked. */
async function explainWrongCredentials(email: string) {
  const answer = await callOperation('explainLoginFailure', { email }).catch(() => null);
  switch (answer?.cause) {
    case 'email':
      return invalidField('email', 'El email no se encuentra registrado');
    case 'password':
      return invalidField('password', 'La contraseña es incorrecta');
    default:
      return new Refusal('invalid', 'El email o la contraseña son incorrectos');
  }
}

export function explainAuthFailure(code: string) {
  switch (code) {
    case 'auth/network-request-failed':
      return connectionFailure();
    case 'auth/too-many-requests':
      return new Refusal('too-frequent', 'Hubo demasiados intentos. Espere unos minutos.');
    case 'auth/user-disabled':
      return new Refusal('forbidden', 'Esta cuenta está deshabilitada. Comuníquese con nosotros.');
    default:
      return new Refusal(
        'unavailable',
        'Hubo un fallo en el servidor, por favor inténtelo más tarde',
      );
  }
}

/**
 * Throws a `Refusal` that says what was wrong. On success the session follows by itself, unless the
 * login has a second factor: then this gives what `sendSignInCode` needs to carry on.
 */
export async function signIn(email: string, password: string): Promise<MultiFactorResolver | null> {
  try {
    await signInWithEmailAndPassword(auth, email.trim(), password);
    return null;
  } catch (error) {
    const code = error instanceof FirebaseError ? error.code : '';
    if (code === 'auth/multi-factor-auth-required')
      return getMultiFactorResolver(auth, error as MultiFactorError);
    throw WRONG_CREDENTIALS.includes(code)
      ? await explainWrongCredentials(email)
      : explainAuthFailure(code);
  }
}
