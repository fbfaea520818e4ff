import {
  keptOf,
  leftOnCard,
  overchargeTransferred,
  partialRefundsIdOf,
  type EntryWithRefunds,
} from '../../billing/ledger/partial-refunds';
import { reversalIdOf } from '../../billing/ledger/records';
import { replayTerm } from '../../membership/replay-term';
import type { Member } from '../../people/members/records';
import type { Day, Instant } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import type { MemberRequest } from './records';
import { refundDue, settledApartFromCards } from './refund-due';
import { paidByHand } from './refund-task';

interface Books {
  term: Member['terms'][number];
  ledger: EntryWithRefunds[];
  task: Pick<MemberRequest, 'status' | 'refund'> | null;
}

/** What an admin paid of a term's refund, beyond what these entries leave to return. */
function overpaid({ term, task }: Books, entries: EntryWithRefunds[]): Centavos {
  const paid = task ? settledApartFromCards(paidByHand(task), entries) : 0;
  if (paid === 0) return 0;
  const summary = replayTerm(term, entries);
  const due = summary.ending ? refundDue(summary, summary.ending, entries).amount : 0;
  return Math.max(0, paid - due);
}

/**
 * An admin who annuls a payment as returned has sent only what was left of it. This is how much of
 * the term's refund, paid earlier, such annulments rely on.
 */
export function countedInAnnulments(books: Books): Centavos {
  const entries = books.ledger.filter(({ termId }) => termId === books.term.id);
  const isAnnulment = (entry: EntryWithRefunds) =>
    entry.kind === 'reversal' && entry.reason === 'refund' && !partialRefundsIdOf(entry.reverses);
  const before = entries.filter((entry) => !isAnnulment(entry));
  return Math.max(0, overpaid(books, entries) - overpaid(books, before));
}

/** How much of a card payment that is now going back whole had gone back at the bank already. */
export function returnedTwice(
  payment: EntryWithRefunds,
  books: Books,
  now: { today: Day; at: Instant },
): Centavos {
  const entries = books.ledger.filter(({ termId }) => termId === payment.termId);
  const id = reversalIdOf(payment.id);
  const earlier = entries.find((each) => each.id === id);
  // A card is refunded whole only once, so a refund that is already in the ledger was an admin's.
  if (earlier?.kind === 'reversal') return earlier.reason === 'refund' ? leftOnCard(payment) : 0;
  const reversal: EntryWithRefunds = {
    ...payment,
    id,
    kind: 'reversal',
    reverses: payment.id,
    reason: 'refund',
    amount: 0 - payment.amount,
    paidOn: now.today,
    recordedAt: now.at,
  };
  const ofEnding = overpaid(books, [...entries, reversal]) - overpaid(books, entries);
  return overchargeTransferred(payment) + Math.min(keptOf(payment), Math.max(0, ofEnding));
}
