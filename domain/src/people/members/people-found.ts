import { localPhoneKeys, relativeKeys } from './member-search';
import type { Member } from './records';
import type { Relative } from './relative';

/** A holder, or else one of their relatives. */
export interface PersonFound {
  member: Member;
  relative: Relative | null;
}

/** Someone who was added again is found once, by their latest entry. */
const latestEntries = (relatives: Relative[]) => [
  ...new Map(relatives.map((relative) => [relative.cuil, relative])).values(),
];

/**
 * Who answers to a search, among the members that its queries gave: holders first. One person must
 * have every term, so a child's name with the partner's surname finds nobody.
 */
export function peopleFound(members: Member[], terms: readonly string[]): PersonFound[] {
  const hasAll = (keys: string[]) => terms.length > 0 && terms.every((term) => keys.includes(term));
  const households = [...new Map(members.map((member) => [member.id, member])).values()];
  return [
    ...households
      .filter(({ searchKeys, phone }) => hasAll([...searchKeys, ...localPhoneKeys(phone)]))
      .map((member) => ({ member, relative: null })),
    ...households.flatMap((member) =>
      latestEntries(member.family.filter((relative) => hasAll(relativeKeys(relative)))).map(
        (relative) => ({ member, relative }),
      ),
    ),
  ];
}
