import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { DueMark } from '@cobijo/domain/shared/storage/due-mark';
import { transact, type Change } from '../../platform/change';
import { markIn, type Task } from '../../platform/jobs/job';
import { refreshMember } from './member-store';

interface MemberWork<Field extends keyof Member> {
  /** The fields that `reads` needs. */
  fields: Field[];
  /** What `update` is likely to read, to be fetched along with the member. */
  reads: (member: Pick<Member, Field | 'id'>) => string[];
  update: (change: Change, member: Member) => Promise<void>;
}

/** A task over the members whose `field` is before `mark`. */
export function memberTask<Field extends keyof Member>(
  field: 'reminderDue' | 'certificateDue' | 'pricesSeen',
  mark: DueMark,
  { fields, reads, update }: MemberWork<Field>,
): Task<Member> {
  return {
    due: () => queries.dueMembers(field, mark),
    fields,
    process: (context, listed) =>
      transact(context, async (change) => {
        const path = collections.members.doc(listed.id);
        await change.prefetch([path, ...reads(listed)]);
        const member = await change.get(path);
        const due = member?.[field];
        // Another run, or a payment, may have come since the page was read.
        if (!member || !due || due >= mark) return;
        await update(change, member);
        await refreshMember(change, member.id);
      }),
    postpone: (context, { id }) =>
      context.db.doc(collections.members.doc(id)).update({ [field]: markIn(context) }),
  };
}
