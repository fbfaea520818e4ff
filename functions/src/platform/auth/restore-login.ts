import { isOwnUid } from '@cobijo/domain/people/auth/own-login';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { UserRecord } from 'firebase-admin/auth';
import type { Context } from '../context';
import { list, read } from '../store';
import { findUser, findUserByEmail } from './auth-users';
import { hasAccount } from './has-account';

// A login can be deleted in Auth without passing through us. The member, and their policy, stay.

const MAX_SHARING_AN_ADDRESS = 5;

/** An erased member stays gone, and a role never comes back by itself. */
async function hasLostLogin(context: Context, { id }: Member): Promise<boolean> {
  const [login, erasure, role] = await Promise.all([
    findUser(context, id),
    read(context, collections.erasures.doc(id)),
    read(context, collections.roles.doc(id)),
  ]);
  return !login && !erasure && !role;
}

export async function memberWithoutLogin(context: Context, email: string): Promise<Member | null> {
  const members = await list(context, queries.membersWithEmail(email), MAX_SHARING_AN_ADDRESS);
  for (const member of members) if (await hasLostLogin(context, member)) return member;
  return null;
}

/**
 * Makes a member's deleted login again, under its uid and with no password, so that only a link to
 * the address opens it. Null if there is nothing to restore, or another account has the address.
 */
export async function restoreLogin(
  context: Context,
  member: Member,
  email = member.email,
): Promise<UserRecord | null> {
  if (!(await hasLostLogin(context, member))) return null;
  const holder = await findUserByEmail(context, email);
  if (holder && holder.uid !== member.id) {
    // Only a login that was made straight in Auth, and led nowhere, gives way.
    if (isOwnUid(holder.uid) || (await hasAccount(context, holder.uid))) return null;
    await context.auth.deleteUser(holder.uid);
  }
  try {
    return await context.auth.createUser({ uid: member.id, email, displayName: fullName(member) });
  } catch (error) {
    // A copy of this same request got there first.
    const login = await findUser(context, member.id);
    if (!login) throw error;
    return login;
  }
}
