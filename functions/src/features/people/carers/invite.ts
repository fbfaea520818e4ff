import type { CareInvitation } from '@cobijo/domain/people/carers/records';
import { CARE_INVITATION_DAYS, isDeceased } from '@cobijo/domain/people/carers/rules';
import { hasLogin } from '@cobijo/domain/people/members/care';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { loadCaller } from '../../../core/stores/member-store';
import { loginIdOf } from '../../../platform/access';
import { checkRecentSignIn } from '../../../platform/auth/recent-sign-in';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { newId } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import { stored } from '../../../platform/store';

const DAY_MS = 86_400_000;

type Offer = Pick<CareInvitation, 'kind' | 'email' | 'awaitsOwner'>;

/** Replaces the holder's invitation. Links already sent stay good only for the very same offer. */
export async function saveInvitation(change: Change, memberId: string, offer: Offer) {
  const earlier = await change.get(collections.careInvitations.doc(memberId));
  const isRepeat = earlier?.kind === offer.kind && earlier.email === offer.email;
  change.set(collections.careInvitations, {
    ...stored(memberId),
    ...offer,
    memberId,
    invitedAt: change.at,
    validUntil: new Date(Date.parse(change.at) + CARE_INVITATION_DAYS * DAY_MS).toISOString(),
    linkHashes: isRepeat ? earlier.linkHashes : [],
  });
  if (!offer.awaitsOwner)
    await queueMail(change, newId(), offer.email, { template: 'care-invitation', memberId });
}

/** A holder with a login decides alone who else opens the account. Until then, their carer does. */
async function loadDecider(change: Change): Promise<Member> {
  const holder = await loadCaller(change);
  if (change.context.holderId && hasLogin(holder))
    throw new Refusal('forbidden', `Esto lo decide ${holder.firstName}, desde su propia cuenta.`);
  return holder;
}

/** The link will open health records, so a screen that was left open is not enough to send it. */
async function checkInviter(context: Context, email: string): Promise<void> {
  checkRecentSignIn(context);
  await limitRate(context, 'careInvitationsByUser', loginIdOf(context));
  await limitRate(context, 'invitationsByEmail', email);
}

export const inviteCarer: Operation<'inviteCarer'> = {
  access: 'customer',
  async run(context, { email }) {
    await checkInviter(context, email);
    return transact(context, async (change) => {
      const holder = await loadDecider(change);
      if (email === holder.email) throw invalidField('email', 'Ese es su propio correo');
      if (email === holder.carer?.email) throw invalidField('email', 'Esa persona ya está a cargo');
      await saveInvitation(change, holder.id, { kind: 'carer', email, awaitsOwner: false });
      change.audit('carer-invited', holder.id, { email });
      return null;
    });
  },
};

export const inviteHolder: Operation<'inviteHolder'> = {
  access: 'customer',
  async run(context, { email }) {
    await checkInviter(context, email);
    return transact(context, async (change) => {
      const holder = await loadCaller(change);
      if (hasLogin(holder)) throw new Refusal('conflict', 'El titular ya tiene su propio acceso.');
      if (isDeceased(holder)) throw new Refusal('conflict', 'Figura el fallecimiento del titular.');
      if (email === holder.carer?.email)
        throw invalidField('email', `Ese es su correo. Escriba el de ${holder.firstName}`);
      await saveInvitation(change, holder.id, { kind: 'login', email, awaitsOwner: false });
      change.audit('holder-invited', holder.id, { email });
      return null;
    });
  },
};

export async function withdrawInvitationOf(change: Change, memberId: string, note?: string) {
  const path = collections.careInvitations.doc(memberId);
  if (!(await change.get(path))) return null;
  change.delete(path);
  change.audit('care-invitation-withdrawn', memberId, note ? { note } : {});
  return null;
}

export const withdrawCareInvitation: Operation<'withdrawCareInvitation'> = {
  access: 'customer',
  run: (context) =>
    transact(context, async (change) =>
      withdrawInvitationOf(change, (await loadDecider(change)).id),
    ),
};
