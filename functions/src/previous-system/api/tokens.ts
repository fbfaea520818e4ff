import { createHmac } from 'node:crypto';
import type { LegacyToken } from '@cobijo/domain/previous-system/api/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { UserRecord } from 'firebase-admin/auth';
import { findUser } from '../../platform/auth/auth-users';
import type { Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { sha256 } from '../../platform/random';
import { read } from '../../platform/store';
import { DAY_MS, ifAlive, newSecret, shortLived } from './short-lived';

/** Long, because old clients never refresh. */
const LOGIN_MS = 30 * DAY_MS;
const PENDING_ROW_MS = 3_600_000;

/** Auth moves the first of these on a new password or e-mail, but only to the second. */
const stampOf = ({ tokensValidAfterTime, passwordSalt, email, metadata }: UserRecord) =>
  sha256([tokensValidAfterTime, passwordSalt, email, metadata.creationTime].join());

/** Goes in an address, which a browser's history keeps. The token cannot be worked out from it. */
export const signatureOf = (token: string) =>
  createHmac('sha256', token).update('certificate').digest('hex');

export const tokenIdOf = (token: string) => sha256(token);

/** A login's token or, with `onlyFor`, the token of an admin's pending row. */
export function issueToken(change: Change, user: UserRecord, onlyFor: string | null = null) {
  const token = newSecret();
  change.create(collections.legacyTokens, {
    ...shortLived(change.context, tokenIdOf(token), onlyFor ? PENDING_ROW_MS : LOGIN_MS),
    uid: user.uid,
    loginStamp: stampOf(user),
    signatureHash: sha256(signatureOf(token)),
    onlyFor,
  });
  return token;
}

export const sessionEnded = () =>
  new Refusal('signed-out', 'Su sesión venció. Vuelva a iniciar sesión.');

/** Asks Auth on every use, so nothing that changes or removes a login need know of these tokens. */
export async function loadToken(context: Context, id: string): Promise<LegacyToken> {
  const path = collections.legacyTokens.doc(id);
  const token = ifAlive(context, await read(context, path));
  if (!token) throw sessionEnded();
  const user = await findUser(context, token.uid);
  if (user && !user.disabled && stampOf(user) === token.loginStamp) return token;
  await context.db.doc(path).delete();
  throw sessionEnded();
}
