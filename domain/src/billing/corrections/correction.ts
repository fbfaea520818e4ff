// What happens to a term when money that was taken out of the ledger is entered again.
import { withoutCorrected } from '../../membership/corrected-entries';
import { coveredStretchesOf } from '../../membership/replay';
import { replayTerm, standingEntries } from '../../membership/replay-term';
import { isRunning } from '../../membership/states';
import { stepOn } from '../../membership/timeline';
import type { LedgerMovement, Term, TermSummary } from '../../membership/types';
import { earliest, latest, type Day } from '../../shared/calendar/days';
import type { LedgerEntry } from '../ledger/records';
import { transferIdOf } from '../transfers/ledger-ids';

export type Payment = LedgerEntry & { kind: 'payment' | 'opening' };

export interface TermBooks {
  /** As it is stored. */
  term: Term;
  /** The term's own, oldest first. */
  entries: readonly LedgerEntry[];
  /** The day of the declaration on which the term opened. */
  declaredOn: Day;
}

export interface Correction {
  /** The ids of the payments that now never counted, oldest first. */
  corrects: string[];
  /** To store. Its start moves when it is the first payment that is corrected. */
  term: Term;
  replayed: TermSummary;
  /** The start, the charge date or a covered day is not what it was before the reversal. */
  changesDates: boolean;
}

const reversalOf = ({ id }: LedgerEntry, entries: TermBooks['entries']) =>
  entries.find((each) => each.kind === 'reversal' && each.reverses === id);

/** Cash has no source to name, so an equal amount that was annulled since its day is taken to be it. */
function annulledTwinOf(payment: Payment, entries: TermBooks['entries']) {
  if (payment.method !== 'manual' || payment.replaces) return undefined;
  const uncorrected = withoutCorrected(entries).map(({ id }) => id);
  return entries.findLast((each) => {
    const reversal = reversalOf(each, entries);
    const wasAnnulledSince =
      reversal?.kind === 'reversal' &&
      reversal.reason === 'undone' &&
      reversal.paidOn >= payment.paidOn;
    const isEqual = each.method === 'manual' && each.amount === payment.amount;
    return wasAnnulledSince && isEqual && uncorrected.includes(each.id);
  });
}

/** The reversed entries under which a payment's money counted before. */
export function earlierEntriesOf(payment: Payment, entries: TermBooks['entries']): string[] {
  const transferId = transferIdOf(payment.id);
  const twin = annulledTwinOf(payment, entries);
  const same = entries.filter(
    (each) =>
      reversalOf(each, entries) &&
      (each === twin ||
        each.id === payment.replaces ||
        (transferId && transferIdOf(each.id) === transferId)),
  );
  const ids = same.flatMap((each) =>
    each.kind === 'reversal' ? [] : [each.id, each.replaces, ...(each.corrects ?? [])],
  );
  return entries
    .filter((each) => ids.includes(each.id) && reversalOf(each, entries))
    .map(({ id }) => id);
}

function startingWithFirstPayment(
  { term, declaredOn }: TermBooks,
  entries: LedgerMovement[],
): Term {
  const [day = term.anchor, ...otherDays] = withoutCorrected(entries)
    .filter(({ kind }) => kind === 'payment')
    .map(({ paidOn }) => paidOn);
  const anchor = latest(earliest(day, ...otherDays), declaredOn);
  // An entry day other than the start is seniority from the previous system, and stays.
  const enteredOn = term.enteredOn === term.startsOn ? anchor : term.enteredOn;
  return { ...term, anchor, startsOn: anchor, enteredOn };
}

/** The replay ignores money from after a lapse, so a correction must leave none there. */
function countsEveryPayment(term: Term, entries: LedgerMovement[]): boolean {
  const { states } = replayTerm({ ...term, ending: null }, entries);
  return standingEntries(entries).every(({ paidOn }) => isRunning(stepOn(states, paidOn).value));
}

const datesOf = (term: TermSummary) =>
  JSON.stringify([term.startsOn, term.chargeDate, coveredStretchesOf(term)]);

/** The term with `payment` in the place of `corrects`. Null if some payment would stop counting. */
export function correctionOf(
  books: TermBooks,
  payment: Payment,
  corrects: string[],
): Correction | null {
  const [first] = books.entries;
  if (!first || corrects.length === 0) return null;
  const entries = [...books.entries, { ...payment, corrects }];
  const term = corrects.includes(first.id) ? startingWithFirstPayment(books, entries) : books.term;
  if (!countsEveryPayment(term, entries)) return null;

  const replayed = replayTerm(term, entries);
  const beforeReversal = books.entries.filter(
    (each) => each.kind !== 'reversal' || each.reverses !== corrects.at(-1),
  );
  const changesDates = datesOf(replayed) !== datesOf(replayTerm(books.term, beforeReversal));
  return { corrects, term, replayed, changesDates };
}

/**
 * What a new payment corrects, if anything. As the first payment of a void term it stands in for
 * all that was undone. As a renewal it corrects only its own earlier entries, unless the term would
 * be over before its day.
 */
export function correctionFor(
  books: TermBooks,
  payment: Payment,
  boughtAs: 'first-payment' | 'renewal',
): Correction | null {
  const { term, entries } = books;
  const undone = replayTerm(term, entries).isVoid
    ? entries.filter(({ kind }) => kind === 'payment').map(({ id }) => id)
    : [];
  if (boughtAs === 'first-payment') return correctionOf(books, payment, undone);
  const own = correctionOf(books, payment, earlierEntriesOf(payment, entries));
  if (own || countsEveryPayment(term, [...entries, payment])) return own;
  return correctionOf(books, payment, undone);
}
