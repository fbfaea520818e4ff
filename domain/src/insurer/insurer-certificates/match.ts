import { dniOf } from '../../shared/identifiers/cuil';
import type { Member } from '../../people/members/records';
import type { WaitCause } from './records';
import type { Identifier } from './find-identifiers';

type Identified = Pick<Member, 'id' | 'cuil'> & { terms: { policyNumber: string }[] };

export type Match<Person> = { member: Person } | { cause: WaitCause; candidates: Person[] };

function holds({ cuil, terms }: Identified, { kind, value }: Identifier): boolean {
  if (kind === 'policy') return terms.some(({ policyNumber }) => policyNumber === value);
  return value === (kind === 'cuil' ? cuil : dniOf(cuil));
}

/** The one member that the identifiers point at, or why nobody can be chosen without guessing. */
export function matchMember<Person extends Identified>(
  identifiers: Identifier[],
  members: Person[],
): Match<Person> {
  const holdersOf = (some: Identifier[]) =>
    members.filter((member) => some.some((identifier) => holds(member, identifier)));
  const certain = identifiers.filter(({ isDoubtful }) => !isDoubtful);
  const named = holdersOf(certain);
  const [member] = named;
  if (!member) {
    const candidates = holdersOf(identifiers);
    return { cause: candidates.length > 0 ? 'doubtful' : 'nobody', candidates };
  }
  // A stranger's certificate may list a member's DNI, as a relative's or a beneficiary's.
  const own = certain.filter((identifier) => holds(member, identifier));
  const mayBeAStrangers =
    own.every(({ kind }) => kind === 'dni') &&
    certain.some((identifier) => identifier.kind !== 'policy' && !own.includes(identifier));
  return named.length > 1 || mayBeAStrangers ? { cause: 'several', candidates: named } : { member };
}

/** What the text says counts only when the name settled nothing and contradicts nothing. */
export function matchFile<Person extends Identified>(
  name: { identifiers: Identifier[]; match: Match<Person> },
  byText: Match<Person> | null,
): Match<Person> {
  if (byText && 'member' in byText) {
    const namesAStranger = name.identifiers.some(({ kind }) => kind === 'cuil');
    return namesAStranger ? { cause: 'several', candidates: [byText.member] } : byText;
  }
  if (byText && byText.candidates.length > 0) return byText;
  const hasHint = 'cause' in name.match && name.match.candidates.length > 0;
  return byText || hasHint ? name.match : { cause: 'unreadable', candidates: [] };
}

export const isSettledByName = (match: Match<unknown>) =>
  'member' in match || match.cause === 'several';

/**
 * A bare number in a file's name may be the insurer's serial and only look like a DNI, so it gives
 * way when the text surely names someone else and never this member.
 */
export const contradicts = (text: Identifier[], member: Identified) =>
  text.some(({ isDoubtful }) => !isDoubtful) &&
  !text.some((identifier) => holds(member, identifier));
