import { fullName, type Member, type Profile } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { replayCover } from '../../../core/ledger/replay-cover';
import { updateHolderCopies } from '../../../core/stores/holder-copies';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import { changedFields, profileIn } from '../../../core/stores/profile-in';
import { releaseCuil, reservationPath, reserve } from '../../../core/stores/reservations';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { withdrawOffers } from './save-profile';

async function moveCuil(change: Change, member: Member, cuil: string): Promise<void> {
  if (cuil === '') throw invalidField('cuil', REQUIRED);
  const held = await change.get(reservationPath('cuil', cuil));
  if (held && held.memberId !== member.id) {
    const owner = await change.get(collections.members.doc(held.memberId));
    const whose = owner ? `${fullName(owner)} (${owner.email})` : 'otro titular';
    throw invalidField('cuil', `Ese CUIL ya pertenece a ${whose}.`);
  }
  await releaseCuil(change, member);
  if (member.membership.hasPaid) await reserve(change, 'cuil', cuil, member.id);
}

/** Age decides what may be bought, and when a plan with a top age ends. */
async function judgeByNewAge(change: Change, { id, membership }: Member): Promise<void> {
  if (membership.hasPaid) await replayCover(change, id);
  else if (!membership.inReview) await withdrawOffers(change, id);
}

async function correct(change: Change, before: Member, profile: Profile, note: string) {
  const changed = changedFields(before, profile);
  if (changed.length === 0) return;
  if (changed.includes('cuil')) await moveCuil(change, before, profile.cuil);
  const member = await updateMember(change, before.id, profile);
  if (changed.includes('birthDate')) await judgeByNewAge(change, member);
  await updateHolderCopies(change, member);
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
  access: 'admin',
  async run(context, input) {
    await transact(context, async (change) =>
      correct(change, await loadMember(change, input.memberId), profileIn(input), input.note),
    );
    return null;
  },
};
