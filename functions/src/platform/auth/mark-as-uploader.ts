import { isOwnUid, UPLOAD_CLAIM } from '@cobijo/domain/people/auth/own-login';
import type { UserRecord } from 'firebase-admin/auth';
import type { Context } from '../context';

/** Counts from the login's next token. It grants no role: an operation still judges each file. */
export async function markAsUploader({ auth }: Context, { uid, customClaims }: UserRecord) {
  if (isOwnUid(uid) || customClaims?.[UPLOAD_CLAIM]) return;
  await auth.setCustomUserClaims(uid, { ...customClaims, [UPLOAD_CLAIM]: true });
}
