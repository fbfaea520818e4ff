import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import type { CreateRequest } from 'firebase-admin/auth';
import type { Context } from '../context';
import { codeOf } from '../log';
import { findUser } from './auth-users';
import { memberWithoutLogin } from './restore-login';

const emailTaken = () => new Refusal('email-taken', 'El correo ya se encuentra en uso');

export async function createLogin(
  context: Context,
  login: CreateRequest & { uid: string; email: string },
): Promise<void> {
  if (await memberWithoutLogin(context, login.email)) throw emailTaken();
  try {
    await context.auth.createUser(login);
  } catch (error) {
    // A copy of this same request got there first.
    if (await findUser(context, login.uid)) return;
    if (codeOf(error) === 'auth/invalid-email')
      throw invalidField('email', 'Ese correo no es válido');
    if (codeOf(error) !== 'auth/email-already-exists') throw error;
    throw emailTaken();
  }
}
