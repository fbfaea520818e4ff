import { mayUpload, UPLOAD_CLAIM } from '@cobijo/domain/people/auth/own-login';
import { staffRolesOf } from '@cobijo/domain/people/staff/records';
import type { UserRecord } from 'firebase-admin/auth';
import type { Context } from '../context';
import { findUser } from './auth-users';

/** Counts from the login's next token. It grants no role: an operation still judges each file. */
export async function markAsUploader({ auth }: Context, { uid, customClaims }: UserRecord) {
  if (mayUpload(uid, customClaims)) return;
  await auth.setCustomUserClaims(uid, { ...customClaims, [UPLOAD_CLAIM]: true });
}

/** Admins of release 1.0.0 got their role before the claim existed. */
export async function markStaffCaller(context: Context) {
  const { caller, callerRole } = context;
  if (typeof caller === 'string' || !caller.lacksUploadClaim) return;
  if (staffRolesOf(callerRole?.grant).length === 0) return;
  const user = await findUser(context, caller.uid);
  if (user) await markAsUploader(context, user);
}
