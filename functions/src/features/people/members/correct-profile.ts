import { hasAnonymousReport } from '@cobijo/domain/billing/transfers/pending';
import { outdatesDeclaration } from '@cobijo/domain/cover/declarations/outdated';
import { holdsCuil } from '@cobijo/domain/membership/holds-cuil';
import { fullName, type Member, type Profile } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { withEdits } from '@cobijo/domain/shared/schema/edits';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { replayCover } from '../../../core/ledger/replay-cover';
import { reviewClaims } from '../../../core/ledger/review-claims';
import { updateHolderCopies } from '../../../core/stores/holder-copies';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import { changedFields, profileIn } from '../../../core/stores/profile-in';
import { releaseCuil, reservationPath, reserve } from '../../../core/stores/reservations';
import { transact, type Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { newId } from '../../../platform/random';
import { withdrawDeclaration, withdrawOffers } from './withdraw-offers';

async function moveCuil(change: Change, member: Member, cuil: string): Promise<void> {
  if (cuil === '') throw invalidField('cuil', REQUIRED);
  const held = await change.get(reservationPath('cuil', cuil));
  if (held && held.memberId !== member.id) {
    const owner = await change.get(collections.members.doc(held.memberId));
    const whose = owner ? `${fullName(owner)} (${owner.email})` : 'otro titular';
    throw invalidField('cuil', `Ese CUIL ya pertenece a ${whose}.`);
  }
  await releaseCuil(change, member);
  if (holdsCuil(member.membership)) await reserve(change, 'cuil', cuil, member.id);
}

/** Age decides what may be bought, and when a plan with a top age ends. */
async function judgeByNewAge(change: Change, member: Member): Promise<void> {
  const { id, membership } = member;
  if (membership.hasPaid) await replayCover(change, id);
  else if (!membership.inReview)
    await withdrawOffers(change, id, { keepsAnonymousOrders: hasAnonymousReport(member) });
}

/** The member did not make this change, so they are asked by e-mail for the new declaration. */
async function reviewDeclaration(change: Change, before: Member, profile: Profile): Promise<void> {
  if (!outdatesDeclaration(before, profile)) return;
  const { id: memberId, email, membership } = before;
  const hasSentMoney =
    membership.inReview ||
    hasAnonymousReport(before) ||
    (await change.list(queries.openHeldPaymentsOf(memberId))).length > 0;
  if (!outdatesDeclaration(before, profile, { allowsSlip: hasSentMoney })) return;
  await withdrawDeclaration(change, before);
  await updateMember(change, memberId, { declarationRequestedOn: change.today });
  await queueMail(change, newId(), email, { template: 'declaration-requested', memberId });
}

async function correct(change: Change, before: Member, profile: Profile, note: string) {
  const changed = changedFields(before, profile);
  if (changed.length === 0) return;
  if (changed.includes('cuil')) await moveCuil(change, before, profile.cuil);
  const member = await updateMember(change, before.id, profile);
  if (changed.includes('birthDate')) await judgeByNewAge(change, member);
  await reviewDeclaration(change, before, profile);
  await updateHolderCopies(change, member);
  await reviewClaims(change, member.id);
  change.audit('profile-corrected', member.id, {
    fields: changed.join(),
    ...(fullName(before) !== fullName(member) && { previousName: fullName(before) }),
    ...(changed.includes('cuil') && { previousCuil: before.cuil }),
    ...(changed.includes('birthDate') && { previousBirthDate: before.birthDate }),
    note,
  });
}

/** An admin's correction, which may change what the member no longer can. */
export const correctProfile: Operation<'correctProfile'> = {
  access: 'members.edit',
  async run(context, input) {
    await transact(context, async (change) => {
      const member = await loadMember(change, input.memberId);
      await correct(change, member, withEdits(profileIn(member), input), input.note);
    });
    return null;
  },
};
