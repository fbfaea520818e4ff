// An admin's refund task stays open for exactly as long as an ended term leaves money to return.
import { providerIdOf } from '../../billing/cards/ledger-ids';
import { overchargeTransferred, type EntryWithRefunds } from '../../billing/ledger/partial-refunds';
import type { LedgerEntry } from '../../billing/ledger/records';
import { replayTerm } from '../../membership/replay-term';
import type { TermSummary } from '../../membership/types';
import type { Member } from '../../people/members/records';
import type { Centavos } from '../../shared/money';
import type { MemberRequest, Refund } from './records';
import { refundDue, settledApartFromCards, type RefundDue } from './refund-due';

type Task = Pick<MemberRequest, 'status' | 'refund'>;

/** What may have changed a refund, apart from an ending. */
export type RefundCause = LedgerEntry | { kind: 'partial-refund'; termId: number };

/** The ended terms whose refund may have changed: the latest, and an earlier one that `entry` is of. */
export function termsToReviewForRefund(
  { membership, terms }: Pick<Member, 'membership' | 'terms'>,
  ledger: LedgerEntry[],
  entry?: RefundCause,
): TermSummary[] {
  const latest = membership.term;
  const toReview = latest?.ending ? [latest] : [];
  const earlier = terms.find(({ id }) => id === entry?.termId && id !== latest?.id);
  if (!earlier?.ending) return toReview;
  const movements = ledger.filter(({ termId }) => termId === earlier.id);
  return [...toReview, replayTerm(earlier, movements)];
}

/** What an admin has paid of a refund. `settled` also counts what was waived, and never paid. */
export const paidByHand = ({ status, refund }: Task): Centavos =>
  refund ? Math.max(0, refund.settled - (status === 'refused' ? refund.amount : 0)) : 0;

/** What comes off a refund. Unused time that an admin waived does not come off a later withdrawal. */
function alreadySettled(task: Task | null, due: RefundDue): Centavos {
  if (!task?.refund) return 0;
  const { settled, paymentIds } = task.refund;
  const isNowWithdrawal = paymentIds.length === 0 && due.paymentIds.length > 0;
  return task.status === 'refused' && isNowWithdrawal ? paidByHand(task) : settled;
}

/** What is still to be returned for a term, and how much of it Mercado Pago can return. */
export function outstandingRefund(
  term: TermSummary,
  ledger: EntryWithRefunds[],
  task: Task | null,
): Refund {
  const due = term.ending ? refundDue(term, term.ending, ledger) : { amount: 0, paymentIds: [] };
  const { amount, paymentIds } = due;
  const settled = alreadySettled(task, due);
  const bounced = task?.refund?.bounced ?? 0;
  const termEntries = ledger.filter(({ termId }) => termId === term.id);
  // The provider returns a payment whole, which would be too much after a part was paid by hand.
  const wasPartlyPaid =
    settled > 0 || termEntries.some((entry) => overchargeTransferred(entry) > 0);
  const cardPaymentIds = wasPartlyPaid ? [] : paymentIds.flatMap((id) => providerIdOf(id) ?? []);
  return {
    termId: term.id,
    amount: bounced + Math.max(0, amount - settledApartFromCards(settled, termEntries)),
    settled,
    paymentIds,
    cardPaymentIds,
    provider: cardPaymentIds.length > 0 ? (task?.refund?.provider ?? 'idle') : 'idle',
    ...(task?.refund?.isPartlyPaid && { isPartlyPaid: true }),
    ...(bounced > 0 && { bounced }),
  };
}

export type RefundTaskChange =
  | { kind: 'none' }
  | { kind: 'open'; refund: Refund }
  | { kind: 'update'; task: MemberRequest }
  /** It is `done` when the money went back, and `discarded` when it is just no longer owed. */
  | { kind: 'close'; task: MemberRequest; status: 'done' | 'discarded' };

/**
 * Whether this is the money that the task asked for. A larger payment that goes back whole also
 * takes cover away, so its member is told of that payment and not of the task's amount.
 */
function paysTask({ refund }: Task, entry?: RefundCause): boolean {
  if (entry?.kind !== 'reversal') return entry?.kind === 'partial-refund';
  if (entry.reason !== 'refund' || !refund) return false;
  return refund.paymentIds.length > 0 || Math.abs(entry.amount) <= refund.amount;
}

/** Notes why an open task now owes less: some of it was paid, or a payment behind it is gone. */
function withCause(task: Task, refund: Refund, entry?: RefundCause): Refund {
  const { amount: amountBefore = 0, lostWith } = task.refund ?? {};
  if (refund.amount === amountBefore) return { ...refund, ...(lostWith && { lostWith }) };
  if (refund.amount > amountBefore) return refund;
  if (paysTask(task, entry)) return { ...refund, isPartlyPaid: true };
  if (entry?.kind !== 'reversal') return refund;
  return { ...refund, lostWith: { paymentId: entry.reverses, amountBefore } };
}

/** What becomes of a term's task, now that `outstanding` is left. `entry` is what changed it. */
export function refundTaskChange(
  task: MemberRequest | null,
  outstanding: Refund,
  entry?: RefundCause,
): RefundTaskChange {
  if (task?.status !== 'open')
    return outstanding.amount > 0 ? { kind: 'open', refund: outstanding } : { kind: 'none' };
  const refund = withCause(task, outstanding, entry);
  if (refund.amount > 0) {
    const workDue = refund.provider === 'asking' ? task.workDue : null;
    return { kind: 'update', task: { ...task, refund, workDue } };
  }
  return {
    kind: 'close',
    // A closed task goes on showing the last amount that was owed.
    task: { ...task, refund: { ...refund, amount: task.refund?.amount ?? 0 } },
    status: paysTask(task, entry) ? 'done' : 'discarded',
  };
}
