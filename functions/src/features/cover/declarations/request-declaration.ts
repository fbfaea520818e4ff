import { Refusal } from '@cobijo/domain/shared/refusal';
import { addHealthNote } from '../../../core/stores/health-store';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import { transact } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { newId } from '../../../platform/random';

/** Asks a member for a new declaration. Cover goes on meanwhile, and earlier ones are kept. */
export const requestDeclaration: Operation<'requestDeclaration'> = {
  access: 'health.review',
  run: (context, { memberId, note }) =>
    transact(context, async (change) => {
      const member = await loadMember(change, memberId);
      if (member.declarationRequestedOn) return null;
      if (!member.declaration && member.terms.length === 0)
        throw new Refusal('conflict', 'El titular todavía no presentó su primera declaración.');
      await updateMember(change, member.id, { declarationRequestedOn: change.today });
      change.audit('declaration-requested', memberId, {});
      addHealthNote(change, {
        memberId,
        action: 'declaration-requested',
        relativeId: null,
        text: note,
      });
      await queueMail(change, newId(), member.email, {
        template: 'declaration-requested',
        memberId,
      });
      return null;
    }),
};
