// What the journal still lacks of a payment. The same rule books an event as it happens, and gives
// its history to a payment that is older than the journal.
import type { Instant } from '../../shared/calendar/days';
import { sumOf } from '../../shared/money';
import { SCHEMA_VERSION } from '../../shared/storage/stored';
import { providerIdOf } from '../cards/ledger-ids';
import type { EntryWithRefunds } from '../ledger/partial-refunds';
import { ACCOUNTS, cashAccountOf, debitIn } from './accounts';
import { commissionOf } from './commission';
import { shareRefund, type RefundShare, type TermRefund } from './ending-shares';
import { linesOf } from './entry';
import type { PaymentRecords } from './payment-records';
import * as steps from './payment-steps';
import type { Posting } from './records';
import { balancesOfStake, NO_STAKE, PART_KEY, type JournalSource } from './stake';

export interface Followed {
  records: PaymentRecords;
  postings: Posting[];
  /** To store along with them. */
  source: JournalSource;
}

type Happening = { key: string; recordedAt: Instant } & (
  | { entry: EntryWithRefunds }
  | { part: Parameters<typeof steps.partialRefund>[1] }
);

/** The ledger's own order stands, and a partial refund goes before an entry of the same moment. */
function historyOf({ entries, partialRefunds }: PaymentRecords): Happening[] {
  const history: Happening[] = entries.map((entry) => ({
    key: entry.id,
    recordedAt: entry.recordedAt,
    entry,
  }));
  for (const [index, part] of (partialRefunds?.parts ?? []).entries()) {
    const next = history.findIndex((each) => 'entry' in each && each.recordedAt >= part.recordedAt);
    const happening = { key: `${PART_KEY}${index + 1}`, recordedAt: part.recordedAt, part };
    history.splice(next < 0 ? history.length : next, 0, happening);
  }
  return history;
}

function follow(records: PaymentRecords, shares: RefundShare[], moment: steps.Moment): Followed {
  const { id, booked, entries, holds, name } = records;
  const first = entries.at(0) ?? holds.at(0);
  const account = booked?.account ?? cashAccountOf(first ?? { method: 'card' });
  const stake = booked?.stake ?? NO_STAKE;
  const walk: steps.Walk = { ...moment, records, shares, stake, entry: null, refunded: 0 };
  const followed = [...(booked?.followed ?? [])];
  const postings: Posting[] = [];
  /** The entry whose plan, producer and rate apply, which outlasts its reversal. */
  let terms: EntryWithRefunds | undefined;

  function take(step: steps.Step | null, isMigrated: boolean, entryId?: string): void {
    if (!step) return;
    const before = balancesOfStake(walk.stake, account);
    const moved = { ...walk.stake, ...step.to };
    const commissionRate = terms?.producerId ? terms.commissionRate : 0;
    walk.stake = { ...moved, commission: commissionOf({ amount: moved.kept, commissionRate }) };
    const after = balancesOfStake(walk.stake, account);
    const changes = ACCOUNTS.map(
      (each) => [each, debitIn(after, each) - debitIn(before, each)] as const,
    );
    const lines = linesOf(Object.fromEntries(changes));
    if (lines.length === 0) return;
    const period = terms?.periods.at(-1);
    postings.push({
      id: entryId ?? `${id}-entry-${(booked?.entries ?? 0) + postings.length + 1}`,
      kind: step.kind,
      day: step.day,
      lines,
      sourceId: id,
      reference: providerIdOf(id) ?? id,
      memberId: (terms ?? first)?.memberId ?? null,
      name,
      method: first?.method ?? 'card',
      planId: period?.planId ?? null,
      ...(period && { billing: period.billing }),
      producerId: terms?.producerId ?? null,
      commissionRate,
      ...(isMigrated && { isMigrated }),
    });
  }

  const history = historyOf(records);
  const times = [
    ...history.map(({ recordedAt }) => recordedAt),
    ...holds.flatMap(({ heldAt, settledAt }) => [heldAt, settledAt]),
    ...shares.flatMap(({ refund }) => [refund.owedAt, refund.closedAt]),
  ];
  const isAllOld = !booked && times.length > 0 && !times.includes(moment.at);
  if (!booked) take(steps.firstHold(walk), !holds.some(({ heldAt }) => heldAt === moment.at));
  for (const happening of history) {
    const isNew = !followed.includes(happening.key);
    const isOld = happening.recordedAt !== moment.at;
    if (isNew) followed.push(happening.key);
    if ('part' in happening) {
      walk.refunded = sumOf([walk.refunded, happening.part.amount]);
      if (isNew) take(steps.partialRefund(walk, happening.part), isOld);
      continue;
    }
    const { entry } = happening;
    if (entry.kind === 'reversal') {
      // What was transferred earlier is not in the payment any more.
      if (isNew && !booked) take(steps.refundsByHand(walk), true);
      if (isNew) take(steps.reversal(walk, entry), isOld, entry.id);
      walk.entry = null;
    } else {
      terms = entry;
      if (isNew) take(steps.payment(walk, entry), isOld, entry.id);
      walk.entry = entry;
    }
  }
  for (const step of steps.PRESENT_STEPS) take(step(walk), isAllOld);

  const source = {
    id,
    schemaVersion: SCHEMA_VERSION,
    openedAt: booked?.openedAt ?? moment.at,
    account,
    followed,
    entries: (booked?.entries ?? 0) + postings.length,
    stake: walk.stake,
  };
  return { records, postings, source };
}

/** `payments` are one member's, oldest first, and hold every payment of each term in `refunds`. */
export function followPayments(
  payments: readonly PaymentRecords[],
  refunds: readonly TermRefund[],
  moment: steps.Moment,
): Followed[] {
  const shared = refunds.map((refund) => shareRefund(refund, payments));
  return payments.map((records) =>
    follow(
      records,
      shared.flatMap((shares) => shares.get(records.id) ?? []),
      moment,
    ),
  );
}
