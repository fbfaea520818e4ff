import { isDeepStrictEqual } from 'node:util';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { withEdits } from '@cobijo/domain/shared/schema/edits';
import type { FollowUp } from '@cobijo/domain/support/notes/records';
import { loadMember } from '../../../core/stores/member-store';
import { transact } from '../../../platform/change';
import { actorIdOf } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { stored } from '../../../platform/store';
import { loadAssignee } from './assignees';
import { authorOf, writeNote } from './write-note';

const detailsOf = ({ id, assignee, dueOn }: FollowUp) => ({
  followUpId: id,
  assignee: assignee.email,
  dueOn,
});

const alreadyDone = () => new Refusal('conflict', 'Ese seguimiento ya se marcó como hecho.');

export const addFollowUp: Operation<'addFollowUp'> = {
  access: 'notes.write',
  async run(context, { requestId, memberId, subject, assigneeId, dueOn }) {
    await limitRate(context, 'notesByUser', actorIdOf(context));
    return transact(context, async (change) => {
      await loadMember(change, memberId);
      const isRepeat =
        (await change.get(collections.followUps.doc(requestId))) ??
        (await change.get(collections.notes.doc(requestId)));
      if (isRepeat) return null;
      const assignee = await loadAssignee(change, assigneeId);
      const about = { memberId, subject, dueOn, assignee, createdAt: change.at };
      const followUp = { ...stored(requestId), ...about };
      change.create(collections.followUps, followUp);
      change.audit('follow-up-added', memberId, detailsOf(followUp));
      return null;
    });
  },
};

export const changeFollowUp: Operation<'changeFollowUp'> = {
  access: 'notes.write',
  run: (context, input) =>
    transact(context, async (change) => {
      const before = await change.get(collections.followUps.doc(input.followUpId));
      if (!before) throw alreadyDone();
      const saved = {
        subject: before.subject,
        dueOn: before.dueOn,
        assigneeId: before.assignee.id,
      };
      const { assigneeId, ...edited } = withEdits(saved, input);
      const after = { ...before, ...edited, assignee: await loadAssignee(change, assigneeId) };
      if (isDeepStrictEqual(before, after)) return null;
      change.set(collections.followUps, after);
      change.audit('follow-up-changed', after.memberId, detailsOf(after));
      return null;
    }),
};

/** Anyone on the team may: whoever takes the member's call has done it. */
export const completeFollowUp: Operation<'completeFollowUp'> = {
  access: 'notes.write',
  async run(context, { followUpId, outcome }) {
    const author = await authorOf(context);
    return transact(context, async (change) => {
      const followUp = await change.get(collections.followUps.doc(followUpId));
      if (!followUp) {
        // Or what a second person wrote would be lost without a word.
        const note = await change.get(collections.notes.doc(followUpId));
        if (outcome && !note?.text.endsWith(outcome)) throw alreadyDone();
        return null;
      }
      const { memberId, subject } = followUp;
      await loadMember(change, memberId);
      const text = outcome ? `${subject} — ${outcome}` : subject;
      change.delete(collections.followUps.doc(followUpId));
      writeNote(change, { id: followUpId, memberId, kind: 'follow-up', text, author });
      change.audit('follow-up-completed', memberId, { followUpId });
      return null;
    });
  },
};
