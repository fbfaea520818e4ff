// Where a claim stands, and what each side may do with it.
import { claimStatusOn, isUndecided, type ClaimSummary } from '../../people/members/claim-summary';
import { addDays, earliest, type Day, type Instant } from '../../shared/calendar/days';
import { dueFrom } from '../../shared/storage/due-mark';
import { MAX_CLAIM_DOCUMENTS } from './checklist';
import { CLAIM_TYPES, isLasting } from './claim-types';
import { paymentDue, payoutDueFrom, secondLookDue } from './clocks';
import { totalOf } from './limits';
import type { Claim, ClaimStep } from './records';

/** Who is acting, and when. */
export type Moment = Pick<ClaimStep, 'on' | 'at' | 'by'>;
type StepDetails = Omit<ClaimStep, keyof Moment>;

export function withStep(claim: Claim, { on, at, by }: Moment, details: StepDetails): Claim {
  // Firestore stores no undefined.
  const given = Object.entries<unknown>(details).filter(
    ([, value]) => value !== undefined && value !== '',
  );
  const step = { ...(Object.fromEntries(given) as StepDetails), on, at, by };
  return { ...claim, steps: [...claim.steps, step] };
}

export const hasStepOf = ({ steps }: Claim, requestId: string | undefined) =>
  !!requestId && steps.some((step) => step.requestId === requestId);

/** Accepted by silence, and still without an amount. */
export const awaitsAmount = ({ status, amount }: Claim) => status === 'accepted' && amount === null;

/** Once it is accepted, only its discharge can be corrected. */
export const hasFixedFacts = (claim: Claim) => claim.instalments.length > 0 || awaitsAmount(claim);

export const awaitsSecondLook = ({ secondLook }: Claim) => !!secondLook && !secondLook.answeredOn;

/** One that a reviewer opened does not use up the member's. */
export const hasAskedSecondLook = ({ steps }: Claim) =>
  steps.some(({ kind, by }) => kind === 'second-look-asked' && by === 'member');

export const unpaidInstalments = ({ instalments }: Claim) =>
  instalments.filter(({ payment }) => !payment);

/** A reviewer has to open it anyway, and will see whatever the member has added. */
export const awaitsDecision = (claim: Claim) =>
  isUndecided(claim.status) || awaitsAmount(claim) || awaitsSecondLook(claim);

/** A reviewer may still set an amount, so its assessment is kept up to date. */
export const isBeingJudged = (claim: Claim) => awaitsDecision(claim) || claim.isContinuing;

export const withNewsRead = (claim: Claim): Claim =>
  claim.hasUnreadNews ? { ...claim, hasUnreadNews: false } : claim;

const mayPay = (claim: Claim) => isBeingJudged(claim) || unpaidInstalments(claim).length > 0;

export const isOpen = (claim: Claim) => mayPay(claim) || claim.flag !== null;

/** Rejected, or accepted for less than it could have paid. */
const fellShort = (claim: Claim) =>
  claim.status === 'rejected' ||
  (claim.amount !== null && !claim.isContinuing && claim.amount < Math.max(claim.maxPayable, 1));

/** Give it the result of `claimOn`. The operations ask the same questions. */
export const memberMay = (claim: Claim) => ({
  addDocuments: claim.status !== 'withdrawn' && claim.documents.length < MAX_CLAIM_DOCUMENTS,
  answer: claim.status !== 'withdrawn' && (isOpen(claim) || claim.status === 'rejected'),
  reportDischarge: isLasting(claim.benefit) && !claim.dischargedOn && isBeingJudged(claim),
  setPayee: mayPay(claim),
  askSecondLook: !hasAskedSecondLook(claim) && !awaitsSecondLook(claim) && fellShort(claim),
  withdraw: isUndecided(claim.status) || awaitsAmount(claim),
});

export const reviewerMay = (claim: Claim) => ({
  /** With `decideClaim`. After silence, it only sets the amount. */
  accept: isUndecided(claim.status) || awaitsAmount(claim),
  reject: isUndecided(claim.status),
  requestProof: isUndecided(claim.status),
  correct: isBeingJudged(claim),
  /** Long-term care that has ended takes one too, since a relapse continues it. */
  addInstalment:
    claim.isContinuing || (claim.benefit === 'long-term-care' && claim.instalments.length > 0),
  answerSecondLook: awaitsSecondLook(claim),
  setPayee: mayPay(claim),
  reviewPayee: claim.payee?.approval === 'pending' && mayPay(claim),
  resolveFlag: claim.flag !== null,
});

/** A later instalment is due from the notice of the discharge, or else from the day that it is set. */
export function instalmentClockFrom({ steps }: Claim): Day | null {
  const last = steps.findLast(({ kind }) =>
    ['discharged', 'accepted', 'amount-set'].includes(kind),
  );
  return last?.kind === 'discharged' ? last.on : null;
}

function taskOf(claim: Claim): Claim['task'] {
  const { status, decisionDue, secondLook } = claim;
  if (status === 'awaiting-proof') return { kind: 'decide', dueOn: decisionDue };
  // Once the proof is in, the payment may fall due before the extended decision does.
  if (status === 'reported')
    return { kind: 'decide', dueOn: earliest(decisionDue, paymentDue(claim)) };
  if (awaitsAmount(claim)) return { kind: 'price', dueOn: paymentDue(claim) };
  const payBy = unpaidInstalments(claim)[0]?.dueOn ?? null;
  const from = instalmentClockFrom(claim);
  const tasks: NonNullable<Claim['task']>[] = [];
  if (claim.flag) tasks.push({ kind: 'flag', dueOn: payBy });
  if (reviewerMay(claim).reviewPayee) tasks.push({ kind: 'payee', dueOn: payBy });
  if (secondLook && awaitsSecondLook(claim))
    tasks.push({ kind: 'second-look', dueOn: secondLookDue(secondLook.askedOn) });
  if (claim.hasUnreadNews) tasks.push({ kind: 'message', dueOn: null });
  if (claim.isContinuing) tasks.push({ kind: 'instalment', dueOn: from && payoutDueFrom(from) });
  // The first one names the task, and must not hide the deadline of another.
  const [nearest = null] = tasks.flatMap(({ dueOn }) => dueOn ?? []).sort();
  return tasks[0] ? { kind: tasks[0].kind, dueOn: nearest } : null;
}

/** Sorts after every day. */
const NO_DEADLINE = '~';

/** The claim with all that follows from its other fields worked out again. */
export function withDerivedFields(draft: Claim, today: Day): Claim {
  const { instalments, assessment } = draft;
  // While it is flagged, its ceiling may yet come back.
  const hasMore = assessment.room > 0 || assessment.mayGrow || draft.flag !== null;
  const isContinuing = draft.isContinuing && hasMore;
  const isPaid = !isContinuing && unpaidInstalments(draft).length === 0;
  const claim: Claim = {
    ...draft,
    isContinuing,
    maxPayable: assessment.maxPayable,
    ...(instalments.length > 0 && { amount: totalOf(draft), status: isPaid ? 'paid' : 'accepted' }),
  };
  const task = taskOf(claim);
  const isByDay = CLAIM_TYPES[claim.benefit].pool !== 'indemnity';
  const growsDaily = isBeingJudged(claim) && isByDay && !claim.dischargedOn;
  const silenceOn = isUndecided(claim.status) ? addDays(claim.decisionDue, 1) : null;
  return {
    ...claim,
    task,
    taskRank: task && `${task.dueOn ?? NO_DEADLINE} ${claim.reportedAt}`,
    workDue: dueFrom(growsDaily ? addDays(today, 1) : silenceOn),
  };
}

/** The claim as it stands on a day: accepted by silence from the day after its deadline. */
export function claimOn(claim: Claim, today: Day, at?: Instant): Claim {
  if (claimStatusOn(claim, today) === claim.status) return claim;
  const on = addDays(claim.decisionDue, 1);
  const moment = {
    on,
    at: at ?? claim.steps.at(-1)?.at ?? claim.reportedAt,
    by: 'system',
  } as const;
  const accepted: Claim = { ...claim, status: 'accepted', isAcceptedBySilence: true };
  return withDerivedFields(withStep(accepted, moment, { kind: 'accepted-by-silence' }), today);
}

export const summaryOf = (claim: Claim): ClaimSummary => ({
  id: claim.id,
  number: claim.number,
  status: claim.status,
  reportedOn: claim.reportedOn,
  decisionDue: claim.decisionDue,
  isOpen: isOpen(claim),
  isShared: claim.isSharedWithProducer,
});
