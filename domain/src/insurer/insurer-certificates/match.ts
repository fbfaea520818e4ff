import type { Member } from '../../people/members/records';
import type { Relative } from '../../people/members/relative';
import { dniOf } from '../../shared/identifiers/cuil';
import { findIdentifiers, type Identifier } from '../../shared/identifiers/find-identifiers';
import type { WaitCause } from './records';

type Identified = Pick<Member, 'id' | 'cuil'> & {
  terms: { policyNumber: string }[];
  family: Pick<Relative, 'cuil' | 'enteredOn'>[];
};

export type Match<Person> = { member: Person } | { cause: WaitCause; candidates: Person[] };

function holds(
  { cuil, terms }: Pick<Identified, 'cuil' | 'terms'>,
  { kind, value }: Identifier,
): boolean {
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

/** A relative who was only asked for does not count, since a holder can ask for anyone. */
const isOfFamily = ({ family }: Identified, identifier: Identifier) =>
  family.some(({ cuil, enteredOn }) => enteredOn && holds({ cuil, terms: [] }, identifier));

/**
 * The last word on a file that points at a member. It waits if it also carries the CUIL or DNI of
 * anyone outside their family, because the member may be only its policyholder or beneficiary.
 */
export function unlessOthersAreNamed<Person extends Identified>(
  match: Match<Person>,
  fileName: string,
  text: string | null,
): Match<Person> {
  if (!('member' in match)) return match;
  const { member } = match;
  // The name is read as text, in which a bare number may be the insurer's serial and not a DNI.
  const namesOthers = [fileName, text ?? '']
    .flatMap((written) => findIdentifiers(written, 'text'))
    .filter(({ kind, isDoubtful }) => kind !== 'policy' && !isDoubtful)
    .some((identifier) => !holds(member, identifier) && !isOfFamily(member, identifier));
  return namesOthers ? { cause: 'several', candidates: [member] } : match;
}

/**
 * A bare number in a file's name may be the insurer's serial and only look like a DNI, so it gives
 * way when the text surely names someone else and never this member.
 */
export const contradicts = (text: Identifier[], member: Identified) =>
  text.some(({ isDoubtful }) => !isDoubtful) &&
  !text.some((identifier) => holds(member, identifier));
