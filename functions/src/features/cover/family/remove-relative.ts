import type { Member } from '@cobijo/domain/people/members/records';
import { firstOfNextMonth } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { followRelativeReviews } from '../../../core/stores/entry-review-store';
import { updateMember, loadCaller } from '../../../core/stores/member-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { endCover, loadRelative } from './relative-store';

/** Takes someone who never had cover off the list. */
export async function dropRequest(change: Change, member: Member, relativeId: string) {
  const dropped = member.family.filter(({ id }) => id === relativeId);
  const family = member.family.filter(({ id }) => id !== relativeId);
  await updateMember(change, member.id, { family });
  await followRelativeReviews(change, member.id, dropped);
  change.audit('relative-request-dropped', member.id, { relativeId });
}

/** The holder drops a request at once, or ends a relative's cover with the month. */
export const removeRelative: Operation<'removeRelative'> = {
  access: 'customer',
  run: (context, { relativeId }) =>
    transact(context, async (change) => {
      const member = await loadCaller(change);
      const relative = member.family.find(({ id }) => id === relativeId);
      if (relative?.enteredOn) {
        await endCover(change, { member, relative }, firstOfNextMonth(change.today));
      } else if (relative) {
        await dropRequest(change, member, relativeId);
      }
      return null;
    }),
};

/** An admin ends a relative's cover: with the month, or today for a death, a fraud or a mistake. */
export const endRelative: Operation<'endRelative'> = {
  access: 'members.edit',
  run: (context, { when, note, ...ids }) =>
    transact(context, async (change) => {
      const found = await loadRelative(change, ids);
      if (!found.relative.enteredOn)
        throw new Refusal('conflict', 'Ese familiar no llegó a tener cobertura.');
      const endsOn = when === 'today' ? change.today : firstOfNextMonth(change.today);
      await endCover(change, found, endsOn, note);
      return null;
    }),
};
