import { endOf, isOnPolicy, relativesIn } from '@cobijo/domain/cover/family/family-cover';
import type { RelativeTemplate } from '@cobijo/domain/cover/family/mail';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import type { Relative } from '@cobijo/domain/people/members/relative';
import { queries } from '@cobijo/domain/registry/queries';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { reviewClaims } from '../../../core/ledger/review-claims';
import { joinHealth } from '../../../core/stores/health-store';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import type { Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';

export async function loadRelative(
  change: Change,
  { memberId, relativeId }: { memberId: string; relativeId: string },
  needsHealth = false,
) {
  const saved = await loadMember(change, memberId);
  const member = needsHealth ? await joinHealth(change, saved) : saved;
  const relative = member.family.find(({ id }) => id === relativeId);
  if (!relative)
    throw new Refusal('not-found', 'No encontramos a ese familiar. El titular pudo quitarlo.');
  return { member, relative };
}

export async function saveRelative(change: Change, member: Member, relative: Relative) {
  const family = member.family.map((each) => (each.id === relative.id ? relative : each));
  await updateMember(change, member.id, { family });
  await reviewClaims(change, member.id);
}

export const tellHolder = (
  change: Change,
  { id: memberId, email }: Member,
  template: RelativeTemplate,
  { id: relativeId, endsOn }: Relative,
) =>
  queueMail(change, [memberId, relativeId, endsOn].filter(Boolean).join('-'), email, {
    template,
    memberId,
    relativeId,
  });

/** Sets a relative's first day without cover. An ending never lengthens cover. */
export async function endCover(
  change: Change,
  { member, relative }: { member: Member; relative: Relative },
  endsOn: Day,
  note?: string,
): Promise<void> {
  const current = endOf(relative);
  const isInsured = isOnPolicy(relative, member.membership, change.today);
  if (!isInsured || (current && current <= endsOn)) return;
  const ended = { ...relative, endsOn };
  await saveRelative(change, member, ended);
  change.audit('relative-removed', member.id, {
    relativeId: relative.id,
    endsOn,
    ...(note && { note }),
  });
  await tellHolder(change, member, 'relative-removed', ended);
}

/** A person is insured once. The refusal names another member, so it is for admins only. */
export async function checkNotInsuredElsewhere(change: Change, holder: Member, cuil: string) {
  const { today } = change;
  const holders = await change.list(queries.membersWithAny('cuil', [cuil]));
  const own = holders.find(({ membership }) => runningTerm(membership, today));
  if (own) throw new Refusal('conflict', `Ese CUIL ya tiene su propio plan: ${fullName(own)}.`);
  const other = (await change.list(queries.membersInsuring(cuil))).find(
    (member) =>
      member.id !== holder.id &&
      relativesIn(member, today, ['covered', 'suspended']).some((each) => each.cuil === cuil),
  );
  if (other) {
    throw new Refusal(
      'conflict',
      `Ese CUIL ya está asegurado en el grupo familiar de ${fullName(other)}.`,
    );
  }
}
