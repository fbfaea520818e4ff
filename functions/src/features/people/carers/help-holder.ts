// What staff can do for a holder who has no login.
import { hasLogin } from '@cobijo/domain/people/members/care';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import { callerMay } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { saveInvitation, withdrawInvitationOf } from './invite';

/** The link opens health records, so from anyone but an owner this is a proposal, as a new e-mail is. */
export const offerCarer: Operation<'offerCarer'> = {
  access: 'members.edit',
  async run(context, { memberId, email, note }) {
    const awaitsOwner = !(await callerMay(context, 'emails.approve'));
    if (!awaitsOwner) await limitRate(context, 'invitationsByEmail', email);
    return transact(context, async (change) => {
      const holder = await loadMember(change, memberId);
      if (hasLogin(holder))
        throw new Refusal(
          'conflict',
          'Tiene su propio acceso, y elige desde su cuenta a quién invitar.',
        );
      if (holder.carer)
        throw new Refusal('conflict', 'Ya tiene una persona a cargo. Quítela primero.');
      const earlier = await change.get(collections.careInvitations.doc(memberId));
      if (awaitsOwner && earlier?.awaitsOwner && earlier.email === email) return null;
      await saveInvitation(change, memberId, { kind: 'carer', email, awaitsOwner });
      change.audit(awaitsOwner ? 'carer-proposed' : 'carer-invited', memberId, { email, note });
      return null;
    });
  },
};

/** A carer typed it and nobody confirmed it, so it may be a stranger's, or a removed carer's own. */
export const removeContactEmail: Operation<'removeContactEmail'> = {
  access: 'members.edit',
  run: (context, { memberId, email, note }) =>
    transact(context, async (change) => {
      if ((await loadMember(change, memberId)).contactEmail !== email) return null;
      await updateMember(change, memberId, { contactEmail: '' });
      change.audit('contact-email-removed', memberId, { email, note });
      return null;
    }),
};

export const dismissCareCase: Operation<'dismissCareCase'> = {
  access: 'members.edit',
  run: (context, { memberId, what, note }) =>
    transact(context, async (change) => {
      await loadMember(change, memberId);
      if (what === 'invitation') return withdrawInvitationOf(change, memberId, note);
      const path = collections.unattendedHolders.doc(memberId);
      if (!(await change.get(path))) return null;
      change.delete(path);
      change.audit('unattended-dismissed', memberId, { note });
      return null;
    }),
};
