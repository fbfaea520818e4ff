import { insuredRelatives } from '../../cover/family/family-cover';
import { describeCoverLeft } from '../../membership/ending-wording';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';

/**
 * Who is covered until when, before or after a cancellation is confirmed. Its own day does not say:
 * grace may run out first, or have run out already.
 */
export function describeCancelledCover(
  { membership: { term }, family }: Pick<Member, 'membership' | 'family'>,
  endsOn: Day,
  today: Day,
): string {
  if (!term) return '';
  const states = term.states.filter(({ from }) => from < endsOn);
  const left = describeCoverLeft(
    { ...term, states: [...states, { from: endsOn, value: 'ended' }] },
    today,
  );
  return insuredRelatives(family, term.id, today).length > 0
    ? `${left} La baja alcanza también a los familiares de la póliza.`
    : left;
}
