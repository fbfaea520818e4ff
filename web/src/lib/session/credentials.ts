import { invalidField } from '@cobijo/domain/shared/refusal';
import { FirebaseError } from 'firebase/app';
import {
  EmailAuthProvider,
  reauthenticateWithCredential,
  signOut,
  getMultiFactorResolver,
  type MultiFactorError,
  type MultiFactorResolver,
} from 'firebase/auth';
import { dropAllDrafts } from '../drafts';
import { auth } from '../firebase/auth';
import { forgetUnsavedAnswers } from '../unsaved-answers';
import { explainAuthFailure } from './sign-in';

const WRONG_PASSWORD = ['auth/invalid-credential', 'auth/wrong-password'];

/**
 * Renews the session with the password, which the server asks for before changing a login or a payee.
 * For staff with a second factor, it gives the step that `sendSignInCode` must finish.
 */
export async function provePassword(
  email: string,
  password: string,
): Promise<MultiFactorResolver | undefined> {
  try {
    const user = auth.currentUser;
    if (user)
      await reauthenticateWithCredential(user, EmailAuthProvider.credential(email, password));
    return undefined;
  } catch (error) {
    const code = error instanceof FirebaseError ? error.code : '';
    if (code === 'auth/multi-factor-auth-required')
      return getMultiFactorResolver(auth, error as MultiFactorError);
    throw WRONG_PASSWORD.includes(code)
      ? invalidField('currentPassword', 'La contraseña es incorrecta')
      : explainAuthFailure(code);
  }
}

/** For a session that the server has already revoked. */
export async function dropSession(): Promise<void> {
  await signOut(auth);
  dropAllDrafts();
  forgetUnsavedAnswers();
}
