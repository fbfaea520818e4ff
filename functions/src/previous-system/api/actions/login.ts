import { collections } from '@cobijo/domain/registry/collections';
import { roleOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import { read } from '../../../platform/store';
import type { Action } from '../action';
import { checkPassword } from '../check-password';
import { blankDataUser, dataUserOf } from '../data-user';
import { issueToken } from '../tokens';

export const login: Action = {
  access: 'anyone',
  async run(context, call) {
    const { user, failure } = await checkPassword(context, call);
    if (!user) return failure;
    const [token, role, member] = await Promise.all([
      transact(context, (change) => Promise.resolve(issueToken(change, user))),
      roleOf(context, user.uid),
      read(context, collections.members.doc(user.uid)),
    ]);
    return {
      response: 'success',
      user_id: user.uid,
      token,
      role: role === 'inactive-producer' ? 'producer' : role,
      data_user: member ? dataUserOf(context, member, token) : blankDataUser(user.email ?? ''),
    };
  },
};
