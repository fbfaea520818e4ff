import type { Member, ProducerContact } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { wasEdited } from '@cobijo/domain/shared/schema/edits';
import { findProducer } from '../../core/stores/find-producer';
import { loadMember, updateMember } from '../../core/stores/member-store';
import { transact, type Change } from '../../platform/change';
import type { Operation } from '../../platform/operation';

/** Moves a member, and their row, to another producer or to none. Past payments keep theirs. */
export async function moveToProducer(
  change: Change,
  member: Member,
  producer: ProducerContact | null,
  note: string,
): Promise<void> {
  const previous = member.producer;
  if (previous?.id === producer?.id) return;
  if (previous) change.delete(collections.insured(previous.id).doc(member.id));
  change.audit('producer-changed', member.id, {
    previousProducerId: previous?.id ?? null,
    previousProducer: previous?.name ?? null,
    producerId: producer?.id ?? null,
    producer: producer?.name ?? null,
    note,
  });
  const former = { id: previous?.id ?? null, leftOn: change.today };
  const formerProducers = [...(member.formerProducers ?? []), former];
  await updateMember(change, member.id, { producer, formerProducers });
}

export const changeProducer: Operation<'changeProducer'> = {
  access: 'producers.manage',
  async run(context, input) {
    if (!wasEdited(input, 'producerDni')) return null;
    const { memberId, producerDni, note } = input;
    const producer = await findProducer(context, producerDni);
    await transact(context, async (change) =>
      moveToProducer(change, await loadMember(change, memberId), producer, note),
    );
    return null;
  },
};
