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

/** A refund has no account here: it is booked with the payment that it returns. */
const PAYING: Record<PayoutKind, { kind: EntryKind; debit: Account | null }> = {
  claim: { kind: 'claim-paid', debit: 'claims' },
  refund: { kind: 'refund-paid', debit: null },
  commission: { kind: 'commission-paid', debit: 'producers-owed' },
  remittance: { kind: 'remittance-paid', debit: 'insurer-owed' },
};

const aboutPayout = ({ id, source, sourceNumber, producerId, memberId, name }: Payout) => ({
  sourceId: id,
  reference: sourceNumber,
  producerId: producerId ?? null,
  ...(source.kind === 'refund' && memberId && { memberId, name }),
});

/**
 * Every payment of a payout and every undoing, oldest first. A bounce counts on the day that it was
 * noted. What was sent and no longer owed is a difference, until it comes back.
 */
export function payoutPostings(payout: Payout): Posting[] {
  const { id, source, undone = [], payment, excess } = payout;
  const { kind, debit } = PAYING[source.kind];
  const about = aboutPayout(payout);
  function linesFor(sent: PayoutPayment & { amount?: Centavos; excess?: Centavos }, sign: 1 | -1) {
    const { paidBy, amount = payout.amount, excess: tooMuch = 0 } = sent;
    const owed = debit ? amount - tooMuch : 0;
    return linesOf({
      ...(debit && { [debit]: sign * owed }),
      differences: sign * tooMuch,
      [paidBy === 'insurer' ? 'claims-by-insurer' : 'bank']: 0 - sign * (owed + tooMuch),
    });
  }
  const payments = [...undone, ...(payment ? [{ ...payment, excess: excess?.amount }] : [])];
  const postings = payments.flatMap((each, index) => {
    const key = `payout-${id}-${index + 1}`;
    const paid = posting({ ...about, id: key, kind, day: each.paidOn, lines: linesFor(each, 1) });
    const undoing = undone[index];
    if (!undoing) return [paid];
    const lines = linesFor(each, -1);
    return [
      paid,
      posting({
        ...about,
        id: `${key}-undone`,
        kind: 'payout-undone',
        day: dayUndone(undoing),
        lines,
      }),
    ];
  });
  if (excess?.status !== 'recovered' || !excess.closedOn) return postings;
  const lines = move(excess.amount, { debit: 'bank', credit: 'differences' });
  return [
    ...postings,
    posting({
      ...about,
      id: `payout-${id}-recovered`,
      kind: 'adjustment',
      day: excess.closedOn,
      lines,
    }),
  ];
}

/** A payment that was noted by mistake never happened, so it comes off its own day. */
export const dayUndone = ({ cause, paidOn, on, at }: NonNullable<Payout['undone']>[number]): Day =>
  cause === 'mistake' ? paidOn : (on ?? dayOf(at));

const BOUNCED_STEPS = {
  bounced: { kind: 'payout-undone', debit: 'bank', credit: 'refunds-bounced' },
  paid: { kind: 'refund-paid', debit: 'refunds-bounced', credit: 'bank' },
  waived: { kind: 'refund-dropped', debit: 'refunds-bounced', credit: 'differences' },
} as const;
export type BouncedStep = keyof typeof BOUNCED_STEPS;

/** For a refund that bounced after its payments had left the ledger, so that none of them can carry it. */
export function bouncedRefundPosting(
  step: BouncedStep,
  {
    amount,
    ...about
  }: Pick<Posting, 'id' | 'sourceId' | 'reference' | 'memberId' | 'name' | 'day'> & {
    amount: Centavos;
  },
): Posting {
  const { kind, ...accounts } = BOUNCED_STEPS[step];
  return posting({ ...about, kind, lines: move(amount, accounts) });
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
