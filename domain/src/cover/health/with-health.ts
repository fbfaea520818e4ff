import type { Relative } from '../../people/members/relative';
import type { RelativeHealth } from './records';

/** The household with its relatives' health facts. Facts that a relative already carries are newer. */
export function withHealth<Holder extends { family: Relative[] }>(
  holder: Holder,
  health: RelativeHealth[] = [],
): Holder {
  const family = holder.family.map((relative) => {
    const facts = health.find(({ relativeId }) => relativeId === relative.id);
    if (!facts) return relative;
    const { isTotallyDisabled, rejectionReason } = facts;
    return { isTotallyDisabled, rejectionReason, ...relative };
  });
  return { ...holder, family };
}
