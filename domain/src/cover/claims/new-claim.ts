import { fullName, type Member } from '../../people/members/records';
import { HOLDER } from '../../people/members/relative';
import type { Day } from '../../shared/calendar/days';
import { invalidField, Refusal } from '../../shared/refusal';
import { SCHEMA_VERSION } from '../../shared/storage/stored';
import { assess, type ClaimSetting } from './assessment';
import { firstDecisionDue } from './clocks';
import { isSamePerson } from './limits';
import { withDerivedFields, type Moment } from './progress';
import type { Claim, ClaimFacts } from './records';
import { isUndecided, type ClaimSummary } from '../../people/members/claim-summary';
import { settings } from '../../shared/settings';

export type Claimant = Pick<Member, 'id' | 'firstName' | 'lastName' | 'family'>;

/** Anyone who is or ever was on the policy, or asked to be. Whether they had cover is for the assessment. */
export const personOf = (member: Claimant, personId: string) =>
  personId === HOLDER ? member : member.family.find(({ id }) => id === personId);

export function personNameOf(member: Claimant, personId: string): string {
  const person = personOf(member, personId);
  if (!person) throw invalidField('personId', 'Esa persona no figura en la póliza');
  return fullName(person);
}

/** The one with which the person entered the term of the event. An imported holder has none. */
export function declarationIdFor(
  { terms, family }: Pick<Member, 'terms' | 'family'>,
  claim: Claim,
) {
  if (claim.personId !== HOLDER) {
    // Someone who was added again has several entries, and the report may name any of them.
    const own = family.filter(({ id }) => isSamePerson(family, id, claim.personId));
    const entered = own.findLast(({ enteredOn }) => enteredOn && enteredOn <= claim.eventOn);
    return (entered ?? own.find(({ id }) => id === claim.personId))?.declarationId ?? null;
  }
  const entry =
    terms.find(({ id }) => id === claim.assessment.termId) ??
    terms.findLast(({ startsOn }) => startsOn <= claim.eventOn) ??
    terms[0];
  return entry?.declarationId ?? null;
}

/** Every change reads all of a member's claims, so their number needs a bound. */
const MAX_CLAIMS = { undecided: 50, all: 300 };

export function checkRoomForClaim(claims: readonly ClaimSummary[] = []): void {
  const undecided = claims.filter(({ status }) => isUndecided(status)).length;
  if (undecided < MAX_CLAIMS.undecided && claims.length < MAX_CLAIMS.all) return;
  throw new Refusal(
    'conflict',
    `Una cuenta admite hasta ${MAX_CLAIMS.undecided} denuncias sin decidir, y ${MAX_CLAIMS.all} en total. Haga esta por escrito a ${settings.emails.claims}.`,
  );
}

export interface Notice {
  id: string;
  number: string;
  facts: ClaimFacts;
  description: string;
  lateReason?: string;
  reportedOn: Day;
  isSharedWithProducer?: boolean;
}

export function newClaim(
  member: Claimant,
  { id, number, facts, description, reportedOn, ...notice }: Notice,
  setting: ClaimSetting,
  { at, by }: Moment,
): Claim {
  const reported = {
    ...facts,
    id,
    number,
    status: 'reported' as const,
    reportedOn,
    lateReason: notice.lateReason ?? null,
    documents: [],
    proofRequests: [],
    instalments: [],
  };
  const personName = personNameOf(member, facts.personId);
  const assessment = assess(reported, setting);
  const claim: Claim = {
    ...reported,
    schemaVersion: SCHEMA_VERSION,
    memberId: member.id,
    holderName: fullName(member),
    personName,
    description,
    channel: by === 'member' ? 'web' : 'phone',
    reportedAt: at,
    decisionDue: firstDecisionDue(reportedOn),
    isAcceptedBySilence: false,
    assessment,
    maxPayable: assessment.maxPayable,
    amount: null,
    isContinuing: false,
    secondLook: null,
    payee: null,
    isSharedWithProducer: notice.isSharedWithProducer ?? false,
    flag: null,
    steps: [{ kind: 'reported', on: reportedOn, at, by }],
    task: null,
    taskRank: null,
    workDue: null,
  };
  return withDerivedFields(claim, setting.today);
}
