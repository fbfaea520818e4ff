// The entries of events that are no member's payment.
import { dayOf, type Day, type Month } from '../../shared/calendar/days';
import { formatMonth } from '../../shared/calendar/format';
import type { Centavos } from '../../shared/money';
import type { Payout, PayoutKind, PayoutPayment } from '../payouts/records';
import type { Account } from './accounts';
import { linesOf } from './entry';
import type { EntryKind, Posting } from './records';

type Essentials = Pick<Posting, 'id' | 'kind' | 'day' | 'lines'> & Partial<Posting>;

export const posting = (fields: Essentials): Posting => ({
  sourceId: fields.id,
  reference: '',
  memberId: null,
  name: null,
  method: null,
  planId: null,
  producerId: null,
  commissionRate: 0,
  ...fields,
});

/** Two lines. A negative amount moves the other way. */
export const move = (amount: Centavos, { debit, credit }: { debit: Account; credit: Account }) =>
  linesOf({ [debit]: amount, [credit]: 0 - amount });

const PAYING: Record<PayoutKind, { kind: EntryKind; debit: Account }> = {
  claim: { kind: 'claim-paid', debit: 'claims' },
  refund: { kind: 'refund-paid', debit: 'refunds-bounced' },
  commission: { kind: 'commission-paid', debit: 'producers-owed' },
  remittance: { kind: 'remittance-paid', debit: 'insurer-owed' },
};

/**
 * Every payment of a payout and every undoing, oldest first. A bounce counts on the day that it was
 * noted: `today`, or its stored time for one that is found later.
 */
export function payoutPostings(payout: Payout, today?: Day): Posting[] {
  const { id, source, amount, undone = [], payment } = payout;
  const { kind, debit } = PAYING[source.kind];
  const isRefund = source.kind === 'refund';
  const about = {
    sourceId: id,
    reference: payout.sourceNumber,
    producerId: payout.producerId ?? null,
    ...(isRefund && payout.memberId && { memberId: payout.memberId, name: payout.name }),
  };
  const linesFor = ({ paidBy }: PayoutPayment, sum: Centavos) =>
    move(sum, { debit, credit: paidBy === 'insurer' ? 'claims-by-insurer' : 'bank' });
  const payments = [...undone, ...(payment ? [payment] : [])];
  return payments.flatMap((each, index) => {
    const key = `payout-${id}-${index + 1}`;
    const lines = linesFor(each, amount);
    const paid = posting({ ...about, id: key, kind, day: each.paidOn, lines });
    // A refund's first payment is booked with the premium that it returns.
    const postings = isRefund && index === 0 ? [] : [paid];
    const undoing = undone[index];
    if (!undoing) return postings;
    const taken = posting({
      ...about,
      id: `${key}-undone`,
      kind: 'payout-undone',
      day: undoing.cause === 'mistake' ? each.paidOn : (today ?? dayOf(undoing.at)),
      lines: linesFor(each, 0 - amount),
    });
    return [...postings, taken];
  });
}

interface Settlement {
  month: Month;
  /** The day of the closing. */
  day: Day;
  /** The month's takings, less our share. */
  insurerShare: Centavos;
  claimsPaidByUs: Centavos;
  /** It was remitted while there was no journal to say from which account. */
  isSettledElsewhere?: boolean;
}

/** What a closed month leaves owing to the insurer, or by it. */
export const settlementPosting = ({
  month,
  day,
  insurerShare,
  claimsPaidByUs,
  isSettledElsewhere,
}: Settlement) =>
  posting({
    id: `settlement-${month}`,
    kind: 'settlement',
    day,
    reference: formatMonth(month),
    lines: linesOf({
      'insurer-share': insurerShare,
      'claims-recovered': 0 - claimsPaidByUs,
      [isSettledElsewhere ? 'before-journal' : 'insurer-owed']: claimsPaidByUs - insurerShare,
    }),
  });

interface ProducerSum {
  /** Of the record that it comes from. */
  id: string;
  producerId: string;
  day: Day;
  /** Either sign. */
  amount: Centavos;
  reference?: string;
}

const producerPosting = (
  kind: EntryKind,
  { id, amount, ...about }: ProducerSum,
  accounts: { debit: Account; credit: Account },
) => posting({ ...about, id: `${kind}-${id}`, sourceId: id, kind, lines: move(amount, accounts) });

export const cashHandedInPosting = (sum: ProducerSum, into: 'bank' | 'till') =>
  producerPosting('cash-handed-in', sum, { debit: into, credit: 'producer-cash' });

/** The producer keeps cash that they hold, in place of commission that we owe. */
export const cashSetOffPosting = (sum: ProducerSum) =>
  producerPosting('cash-set-off', sum, { debit: 'producers-owed', credit: 'producer-cash' });

/** Commission that was paid while there was no journal to say from which account. */
export const paidBeforeJournalPosting = (sum: ProducerSum) =>
  producerPosting('paid-before-journal', sum, {
    debit: 'producers-owed',
    credit: 'before-journal',
  });
