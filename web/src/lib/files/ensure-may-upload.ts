import { isOwnUid, UPLOAD_CLAIM } from '@cobijo/domain/people/auth/own-login';
import { callOperation } from '../call-operation';
import { auth } from '../firebase/auth';

/** Storage's rules know a login whose uid Auth chose only by a claim, which is asked for once. */
export async function ensureMayUpload(): Promise<void> {
  const user = auth.currentUser;
  if (!user || isOwnUid(user.uid)) return;
  if ((await user.getIdTokenResult()).claims[UPLOAD_CLAIM]) return;
  await callOperation('allowUploads', {});
  await user.getIdToken(true);
}
