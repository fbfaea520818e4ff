import type { UserRecord } from 'firebase-admin/auth';
import type { Context } from '../context';
import { codeOf } from '../log';

function nullIfMissing(error: unknown): null {
  if (codeOf(error) === 'auth/user-not-found') return null;
  throw error;
}

export const findUser = ({ auth }: Context, uid: string): Promise<UserRecord | null> =>
  auth.getUser(uid).catch(nullIfMissing);

export const findUserByEmail = ({ auth }: Context, email: string): Promise<UserRecord | null> =>
  auth.getUserByEmail(email).catch(nullIfMissing);

export const hasPassword = ({ providerData }: UserRecord) =>
  providerData.some(({ providerId }) => providerId === 'password');
