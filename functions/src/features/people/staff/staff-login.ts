import { collections } from '@cobijo/domain/registry/collections';
import { findUser } from '../../../platform/auth/auth-users';
import { markAsUploader } from '../../../platform/auth/mark-as-uploader';
import type { Context } from '../../../platform/context';
import { read } from '../../../platform/store';

/** Sets the claim that `storage.rules` reads. A session gets it with its next token. */
export async function setClaim(context: Context, uid: string, needsSecondFactor: boolean) {
  const user = await findUser(context, uid);
  if (!user || Boolean(user.customClaims?.needsSecondFactor) === needsSecondFactor) return;
  await context.auth.setCustomUserClaims(uid, { ...user.customClaims, needsSecondFactor });
}

/** Auth and Firestore share no transaction, and the role has the last word. */
export async function alignClaim(context: Context, uid: string) {
  const grant = await read(context, collections.roles.doc(uid));
  await setClaim(context, uid, grant?.needsSecondFactor === true);
  const user = grant && (await findUser(context, uid));
  if (user) await markAsUploader(context, user);
}

/** Also stops Auth from renewing the login's sessions. */
export async function dropSecondFactor({ auth }: Context, uid: string) {
  await auth.updateUser(uid, { multiFactor: { enrolledFactors: [] } });
  await auth.revokeRefreshTokens(uid);
}
