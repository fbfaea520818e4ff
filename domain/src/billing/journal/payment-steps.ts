// The things that can happen to a payment, each as a change of its stake.
import { dayOf, earliest, latest, type Day, type Instant } from '../../shared/calendar/days';
import { sumOf, type Centavos } from '../../shared/money';
import { overchargeTransferred, type EntryWithRefunds } from '../ledger/partial-refunds';
import { priceDifferenceIdOf, reversalIdOf, type PartialRefunds } from '../ledger/records';
import type { RefundShare } from './ending-shares';
import {
  chargedOf,
  holdsMoney,
  holdsTransferredBack,
  isCard,
  isGoneAtProvider,
  leftAtProvider,
  standingEntryOf,
  stillHeld,
  type PaymentRecords,
} from './payment-records';
import type { EntryKind } from './records';
import { endingShareOf, transferredOf, type Stake } from './stake';

export interface Moment {
  today: Day;
  /** Records with this time were written by the change that is being booked. */
  at: Instant;
  /** The day of the transfer, when this change pays a refund. */
  transferredOn?: Day;
  /** It takes that transfer back instead, and `transferredOn` is the day on which that counts. */
  isUndoing?: boolean;
}

/** A payment, part of the way through its history. */
export interface Walk extends Moment {
  records: PaymentRecords;
  shares: RefundShare[];
  stake: Stake;
  /** The payment entry that was met last. */
  entry: EntryWithRefunds | null;
  /** The partial refunds met so far. */
  refunded: Centavos;
}

export interface Step {
  kind: EntryKind;
  day: Day;
  to: Partial<Stake>;
}

const firstDayOf = ({ records: { entries, holds }, today }: Walk) =>
  entries.at(0)?.paidOn ?? holds.at(0)?.paidOn ?? today;

/** The business day of something whose record has only its time. */
function dayAt(walk: Walk, instant: Instant | null | undefined): Day {
  if (!instant || instant === walk.at) return walk.today;
  const days = walk.records.entries.filter((each) => each.recordedAt <= instant);
  const day = latest(dayOf(instant), firstDayOf(walk), ...days.map(({ paidOn }) => paidOn));
  return earliest(day, walk.today);
}

/** Today, unless the journal is only now catching up with the payment. */
const dayOfNews = (walk: Walk, instant: Instant | null | undefined) =>
  walk.records.booked ? walk.today : dayAt(walk, instant);

const lastSettledAt = ({ holds }: PaymentRecords) =>
  holds
    .flatMap(({ settledAt }) => settledAt ?? [])
    .sort()
    .at(-1);

/** What is left of an entry's money once its partial refunds and transfers back are taken off. */
function leftOf({ records, refunded }: Walk, entry: EntryWithRefunds, stake: Stake): Centavos {
  const onCard = Math.min(entry.amount, (records.partialRefunds?.charged ?? Infinity) - refunded);
  const transferred = stake.transferred.overcharge + endingShareOf(stake, entry.termId).paid;
  return Math.max(0, onCard - transferred);
}

/** What has just gone back comes off what was owed, and only then off what we keep. */
function afterReturn(walk: Walk, stake: Stake): Pick<Stake, 'owed' | 'kept'> {
  const { owed, kept } = stake;
  if (!walk.entry) return { owed, kept };
  const left = leftOf(walk, walk.entry, stake);
  const stillOwed = Math.max(0, Math.min(owed, left - kept));
  return { owed: stillOwed, kept: left - stillOwed };
}

export function firstHold(walk: Walk): Step | null {
  const { records } = walk;
  const hold = records.holds.find(({ id }) => id === records.id);
  if (!hold || !holdsMoney(hold)) return null;
  const amount = records.partialRefunds?.charged ?? hold.amount;
  return { kind: 'held', day: hold.paidOn, to: { received: amount, held: amount } };
}

export function payment(walk: Walk, entry: EntryWithRefunds): Step {
  const { records, stake } = walk;
  const isAfterChargeback = isCard(records) && entry.id !== records.id;
  const wasReversedSince = records.entries.some(({ id }) => id === reversalIdOf(entry.id));
  // An admin may credit a chargeback before Mercado Pago has given the money back.
  const hasArrived = !isAfterChargeback || wasReversedSince || !isGoneAtProvider(records);
  const whole = isCard(records) ? Math.max(0, chargedOf(records) - walk.refunded) : entry.amount;
  return {
    kind: isAfterChargeback && stake.premium > 0 ? 'chargeback-won' : 'premium',
    day: isAfterChargeback ? dayAt(walk, entry.recordedAt) : entry.paidOn,
    to: {
      received: hasArrived ? whole : stake.received,
      premium: entry.amount,
      kept: leftOf(walk, entry, stake),
      held: 0,
      owed: 0,
    },
  };
}

/** `walk` counts this part already. */
export function partialRefund(walk: Walk, { refundedOn }: PartialRefunds['parts'][number]): Step {
  const { records, stake } = walk;
  const left = Math.max(0, chargedOf(records) - walk.refunded);
  return {
    kind: 'partial-refund',
    day: refundedOn,
    to: {
      received: Math.min(stake.received, left),
      held: Math.min(stake.held, left),
      ...afterReturn(walk, stake),
    },
  };
}

type Reversal = EntryWithRefunds & { kind: 'reversal' };

/** The ledger says that money went back. Only Mercado Pago's word says that it left from there. */
function leftThroughProvider({ records, at }: Walk, reversal: Reversal): boolean {
  if (!isCard(records)) return false;
  if (reversal.reason === 'chargeback')
    return reversal.recordedAt !== at || isGoneAtProvider(records);
  const twice = records.holds.find(({ id }) => id === priceDifferenceIdOf(reversal.id));
  const wasTransferredFirst = !!twice && twice.heldAt > reversal.recordedAt;
  return records.card?.status === 'refunded' && !wasTransferredFirst;
}

export function reversal(walk: Walk, entry: Reversal): Step {
  const { records, stake } = walk;
  const nothingLeft = { kept: 0, owed: 0 };
  if (entry.reason === 'undone') {
    // It never counted, so it comes off the day on which it was entered.
    const isFirst = !isCard(records) || entry.reverses === records.id;
    return {
      kind: entry.correctedTo ? 'day-corrected' : 'undone',
      day: (isFirst ? walk.entry?.paidOn : null) ?? entry.paidOn,
      to: { ...nothingLeft, premium: 0, received: isCard(records) ? stake.received : 0 },
    };
  }
  const step = { kind: entry.reason, day: entry.paidOn };
  if (leftThroughProvider(walk, entry)) return { ...step, to: { ...nothingLeft, received: 0 } };
  if (isCard(records) && entry.reason === 'chargeback') return { ...step, to: nothingLeft };
  const whole = stake.transferred.whole + stake.kept + stake.owed;
  return {
    kind: entry.reason,
    day: walk.transferredOn ?? entry.paidOn,
    to: { ...nothingLeft, transferred: { ...stake.transferred, whole } },
  };
}

/** An overcharge, or a share of an ending's refund, that an admin paid at the bank. */
export function refundsByHand(walk: Walk): Step {
  const { records, shares, stake } = walk;
  const overcharge = Math.max(0, ...records.entries.map(overchargeTransferred));
  const settled = shares.filter(
    ({ refund, paid, waived }) => paid > 0 || waived > 0 || refund.termId in stake.endings,
  );
  const endings = { ...stake.endings };
  for (const { refund, paid, waived } of settled) endings[refund.termId] = { paid, waived };
  const to = { transferred: { ...stake.transferred, overcharge }, endings };
  const paidAt = settled.at(-1)?.refund.closedAt ?? lastSettledAt(records);
  const returned = transferredOf(stake) - transferredOf({ ...stake, ...to });
  if (walk.isUndoing && returned > 0) {
    const owed = stake.owed + (walk.entry ? returned : 0);
    return { kind: 'payout-undone', day: walk.transferredOn ?? walk.today, to: { ...to, owed } };
  }
  return {
    kind: 'refund-paid',
    day: walk.transferredOn ?? dayOfNews(walk, paidAt),
    to: { ...to, ...afterReturn(walk, { ...stake, ...to }) },
  };
}

function holdsByHand(walk: Walk): Step {
  const { records, stake } = walk;
  const holds = holdsTransferredBack(records);
  const held = sumOf(holds.map(({ amount }) => amount));
  return {
    kind: walk.isUndoing ? 'payout-undone' : 'held-returned',
    day: walk.transferredOn ?? dayOfNews(walk, holds[0]?.settledAt),
    to: {
      transferred: { ...stake.transferred, held },
      held: Math.max(0, stake.held - (held - stake.transferred.held)),
    },
  };
}

function kindOfCashNews(
  { records, stake }: Walk,
  { received, held }: Pick<Stake, 'received' | 'held'>,
) {
  if (received === stake.received) return held > stake.held ? 'held' : 'held-closed';
  if (!isCard(records)) return 'held-closed';
  const { card, holds } = records;
  if (received > stake.received)
    return holds.some(({ replaces }) => replaces) ? 'chargeback-won' : 'adjustment';
  if (card?.status === 'charged_back') return 'chargeback';
  if (card?.status !== 'refunded') return 'adjustment';
  return stake.held > 0 ? 'held-returned' : 'refund';
}

/** Money that came or went, or a hold that opened or closed, with no entry in the ledger. */
function cashNews(walk: Walk): Step {
  const { records, stake } = walk;
  const isUndone = records.isHoldUndone && records.entries.length === 0;
  const inOffice = isUndone ? 0 : stake.received;
  const received = isCard(records) ? leftAtProvider(records) : inOffice;
  const to = { received, held: stillHeld(records) };
  const day = dayOfNews(walk, lastSettledAt(records) ?? records.holds.at(-1)?.heldAt);
  return { kind: kindOfCashNews(walk, to), day: isUndone ? firstDayOf(walk) : day, to };
}

function refundsOwed(walk: Walk): Step | null {
  const { records, shares, stake } = walk;
  const entry = standingEntryOf(records);
  if (!entry) return null;
  const { amount = 0, onCard = 0, returnedBy } = entry.overcharge ?? {};
  const share = shares.find(({ refund }) => refund.termId === entry.termId);
  const left = leftOf(walk, entry, stake);
  const owed = Math.min(left, (share?.owed ?? 0) + (returnedBy === null ? amount - onCard : 0));
  const since = share?.owed ? share.refund.owedOn : entry.paidOn;
  return {
    kind: owed < stake.owed ? 'refund-dropped' : 'refund-owed',
    day: records.booked ? walk.today : latest(since, entry.paidOn),
    to: { owed, kept: left - owed },
  };
}

function fee(walk: Walk): Step {
  const { records, stake } = walk;
  const isFirst = stake.fee === 0 && !records.booked;
  const to = { fee: records.card?.fee ?? stake.fee };
  return { kind: 'fee', day: isFirst ? firstDayOf(walk) : walk.today, to };
}

/** What the records say now, once every ledger entry and partial refund is booked. In order. */
export const PRESENT_STEPS = [holdsByHand, cashNews, refundsByHand, refundsOwed, fee];
