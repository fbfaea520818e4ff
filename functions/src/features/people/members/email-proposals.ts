import { collections } from '@cobijo/domain/registry/collections';
import { invalidField } from '@cobijo/domain/shared/refusal';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { loadMember } from '../../../core/stores/member-store';
import { uidOf } from '../../../platform/access';
import { findUser, findUserByEmail } from '../../../platform/auth/auth-users';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { stored } from '../../../platform/store';

/** Changes nothing of the account. An owner approves it by making the same change. */
export async function proposeEmail(context: Context, input: OperationInput<'changeEmail'>) {
  const { memberId, email, note } = input;
  const id = uidOf(context);
  const [proposer, holder] = await Promise.all([
    findUser(context, id),
    findUserByEmail(context, email),
  ]);
  if (holder && holder.uid !== memberId)
    throw invalidField('email', 'El correo ya se encuentra en uso');
  await transact(context, async (change) => {
    if ((await loadMember(change, memberId)).email === email)
      throw invalidField('email', 'Ese ya es el correo del titular');
    if ((await change.get(collections.emailProposals.doc(memberId)))?.email === email) return;
    change.set(collections.emailProposals, {
      ...stored(memberId),
      memberId,
      email,
      note,
      proposedBy: { id, email: proposer?.email ?? '' },
      proposedAt: change.at,
    });
    change.audit('email-proposed', memberId, { email, note });
  });
}

export const discardEmailProposal: Operation<'discardEmailProposal'> = {
  access: 'members.edit',
  run: (context, { memberId, email, note }) =>
    transact(context, async (change) => {
      await loadMember(change, memberId);
      const path = collections.emailProposals.doc(memberId);
      if ((await change.get(path))?.email !== email) return null;
      change.delete(path);
      change.audit('email-proposal-discarded', memberId, { email, note });
      return null;
    }),
};
