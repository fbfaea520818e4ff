import { isRunning } from '../membership/states';
import type { Interval, TermSummary } from '../membership/types';
import { onlyCares } from '../people/members/care';
import { fullName, type Member } from '../people/members/records';
import { addDays } from '../shared/calendar/days';
import { dniOf } from '../shared/identifiers/cuil';
import { fold, searchKeys } from '../shared/identifiers/search-keys';
import { SCHEMA_VERSION } from '../shared/storage/stored';
import type { InsuredRow } from './records';

/** The stretch between the last paid day and the day that the term is over. */
function overdueSpanOf({ states }: TermSummary): Interval | null {
  const unpaid = states.slice(states.findLastIndex(({ value }) => value === 'active') + 1);
  const [first] = unpaid;
  const over = unpaid.find(({ value }) => !isRunning(value));
  if (!first || !over || first === over) return null;
  return { from: first.from, through: addDays(over.from, -1) };
}

// Field by field, here and below, so that nothing added to a member reaches a producer unasked.
const disclosedTerm = (term: TermSummary): TermSummary => ({
  id: term.id,
  policyNumber: term.policyNumber,
  anchor: term.anchor,
  startsOn: term.startsOn,
  priceNotices: term.priceNotices,
  monthsPaid: term.monthsPaid,
  chargeDate: term.chargeDate,
  states: term.states,
  plans: term.plans,
  renewsAs: term.renewsAs,
  // These would tell of waiting periods, of the declaration, and of why the term ended.
  enteredOn: null,
  declarationId: null,
  ending: null,
  isVoid: false,
});

/** Of someone who only came to buy for another person, the producer's client is that person. */
export const hasInsuredRow = (member: Member) => !onlyCares(member);

/** What the member's producer sees. It depends on the member alone, and answers for any day. */
export function insuredRowOf(member: Member): InsuredRow {
  const { state, judgedOn, inReview, term } = member.membership;
  const { signUp, choice } = member;
  const isBuying = !term || signUp?.afterTermId !== undefined;
  const dni = dniOf(member.cuil);
  const keys = searchKeys(fullName(member), [dni, term?.policyNumber ?? '']);
  const claims = (member.claims ?? [])
    .filter(({ isShared }) => isShared)
    .map(({ number, status, reportedOn, decisionDue }) => ({
      number,
      status,
      reportedOn,
      decisionDue,
    }));
  return {
    id: member.id,
    schemaVersion: SCHEMA_VERSION,
    name: fullName(member),
    sortName: fold(fullName(member)),
    ...(signUp && { signUp: { step: signUp.step, since: signUp.since } }),
    ...(choice && isBuying && { choice: { planId: choice.planId, billing: choice.billing } }),
    dni,
    email: member.email,
    phone: member.phone,
    ...(member.carer && { carer: { name: fullName(member.carer), phone: member.carer.phone } }),
    registeredAt: member.createdAt,
    chargeDate: term?.chargeDate ?? null,
    membership: {
      state,
      judgedOn,
      inReview,
      // It lists whom the producer is waiting on, so it is false again for someone coming back.
      hasPaid: !isBuying,
      covered: [],
      term: term && disclosedTerm(term),
    },
    endsOn: term?.ending?.endsOn ?? null,
    overdue: term && !term.ending ? overdueSpanOf(term) : null,
    hasDebit: member.debit?.status === 'authorized',
    ...(claims.length > 0 && { claims }),
    searchKeys: member.email ? [...keys, member.email] : keys,
    searchWords: Object.fromEntries(keys.map((key) => [key, true])),
  };
}
