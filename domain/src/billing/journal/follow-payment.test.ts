import { describe, expect, it } from 'vitest';
import { commissionLineOf } from '../../producers/commission';
import type { CardPayment } from '../cards/records';
import type { HeldPayment } from '../held-payments/records';
import { withPartialRefunds } from '../ledger/partial-refunds';
import type { LedgerEntry, PartialRefunds } from '../ledger/records';
import { addBalances } from './accounts';
import type { TermRefund } from './ending-shares';
import { balancesOf, entryOf, isBalanced } from './entry';
import { followPayments } from './follow-payment';
import { sourceIdOf } from './payment-records';
import type { Posting } from './records';
import type { JournalSource } from './stake';

const timeOn = (day: string) => `${day}T15:00:00.000Z`;

/** One member's records, which a test changes day by day, and what the journal makes of them. */
class Books {
  ledger: LedgerEntry[] = [];
  holds: HeldPayment[] = [];
  parts: PartialRefunds | null = null;
  card: Partial<CardPayment> | null = null;
  refund: Partial<TermRefund> | null = null;
  isHoldUndone = false;
  today = '2027-01-10';
  postings: Posting[] = [];
  private readonly sources = new Map<string, JournalSource>();

  pay(id: string, fields: object = {}) {
    const isCard = id.startsWith('mp-');
    if (isCard) this.card ??= { status: 'approved' };
    this.ledger.push({
      id,
      kind: 'payment',
      memberId: 'ana',
      termId: 1,
      method: isCard ? 'card' : 'transfer',
      amount: 1000,
      paidOn: this.today,
      recordedAt: timeOn(this.today),
      periods: [{ planId: 'esencial', billing: 'monthly', months: 1, price: 1000 }],
      holder: { name: 'Ana Paz', cuil: '27992345697' },
      producerId: 'marta',
      commissionRate: 1000,
      ...fields,
    } as LedgerEntry);
  }

  reverse(id: string, reason: string, fields: object = {}) {
    const payment = this.ledger.find((each) => each.id === id)!;
    const when = { paidOn: this.today, recordedAt: timeOn(this.today) };
    const reversal = { id: `${id}-reversal`, kind: 'reversal', reverses: id, reason };
    this.ledger.push({
      ...payment,
      ...reversal,
      amount: 0 - payment.amount,
      ...when,
      ...fields,
    } as LedgerEntry);
  }

  hold(id: string, fields: object = {}) {
    const isCard = id.startsWith('mp-') && !id.endsWith('difference');
    if (isCard) this.card ??= { status: 'approved' };
    this.holds.push({
      id,
      memberId: 'ana',
      method: isCard ? 'card' : 'transfer',
      provider: isCard ? { paymentId: '1' } : null,
      amount: 1000,
      paidOn: this.today,
      heldAt: timeOn(this.today),
      reason: 'wrong-amount',
      status: 'open',
      isCredited: false,
      settledAt: null,
      ...fields,
    } as HeldPayment);
  }

  settle(status: string, fields: object = {}) {
    Object.assign(this.holds.at(-1)!, { status, settledAt: timeOn(this.today), ...fields });
  }

  refundPart(amount: number) {
    const part = { amount, refundedOn: this.today, recordedAt: timeOn(this.today) };
    const parts = [...(this.parts?.parts ?? []), part];
    this.parts = { id: 'mp-1', charged: 1000, parts } as PartialRefunds;
  }

  follow(sources = this.sources, today = this.today): Posting[] {
    const idOf = ({ id }: { id: string }) => sourceIdOf(id, this.ledger);
    const entries = withPartialRefunds(this.ledger, this.parts ? [this.parts] : [], this.holds);
    const payments = [...new Set([...this.ledger, ...this.holds].map(idOf))].map((id) => ({
      id,
      entries: entries.filter((each) => idOf(each) === id),
      holds: this.holds.filter((each) => idOf(each) === id),
      partialRefunds: this.parts,
      card: this.card as CardPayment | null,
      isHoldUndone: this.isHoldUndone,
      name: 'Ana Paz',
      booked: sources.get(id) ?? null,
    }));
    const none = {
      termId: 1,
      owed: 0,
      settled: 0,
      justWaived: 0,
      owedOn: today,
      owedAt: '',
      closedAt: null,
    };
    const refunds = this.refund ? [{ ...none, ...this.refund }] : [];
    const followed = followPayments(payments, refunds, { today, at: timeOn(today) });
    for (const { source } of followed) sources.set(source.id, source);
    return followed.flatMap(({ postings }) => postings);
  }
}

type Event = (books: Books) => unknown;
const sumOf = (postings: Posting[]) => addBalances(...postings.map(balancesOf));

/** Each event is a day's transaction. Following twice adds nothing, and a migration ends the same. */
function play(...events: Event[]) {
  const books = new Books();
  for (const [index, event] of events.entries()) {
    books.today = `2027-01-${10 + index}`;
    event(books);
    books.postings.push(...books.follow());
    expect(books.follow()).toEqual([]);
  }
  const { postings } = books;
  expect(postings.every(isBalanced)).toBe(true);
  expect(new Set(postings.map(({ id }) => id)).size).toBe(postings.length);
  const migrated = books.follow(new Map(), '2027-06-01');
  expect(sumOf(migrated)).toEqual(sumOf(postings));
  expect(migrated.filter(({ isMigrated }) => !isMigrated)).toEqual([]);
  const { commissions = 0, 'producers-owed': owed = 0, ...balances } = sumOf(postings);
  expect(commissions + owed).toBe(0);
  const story = postings.map(({ kind, day }) => `${kind} ${day.slice(8)}`).join(', ');
  return { story, balances, commissions, postings };
}

const card: Event = (books) => books.pay('mp-1');
const transfer: Event = (books) => books.pay('t');
const at =
  (status: string, raised: string | null = null): Event =>
  (books) => {
    books.card = { status, raised };
  };
const all =
  (...events: Event[]): Event =>
  (books) =>
    events.forEach((event) => event(books));
const chargeback = all(at('charged_back'), (books) => books.reverse('mp-1', 'chargeback'));
const cardRefund = all(at('refunded'), (books) => books.reverse('mp-1', 'refund'));
const restore: Event = (books) =>
  books.pay('mp-1-chargeback', { replaces: 'mp-1', paidOn: '2027-01-10' });
const won = at('charged_back', 'chargeback-won');
const owe =
  (refund: Partial<TermRefund>): Event =>
  (books) =>
    (books.refund = refund);
const overcharge =
  (id: string): Event =>
  (books) =>
    books.hold(`${id}-price-difference`, { reason: 'overcharged', amount: 100, isCredited: true });
const settle =
  (status: string, fields = {}): Event =>
  (books) =>
    books.settle(status, fields);
const RETURNED = { premiums: -1000, refunds: 1000 };

describe.each<[string, Event[], string, object, number]>([
  [
    'a card payment, and the fee that a refund gives back',
    [
      all(card, (books) => (books.card!.fee = 50)),
      all(cardRefund, (books) => (books.card!.fee = 0)),
    ],
    'premium 10, fee 10, refund 11, fee 11',
    RETURNED,
    0,
  ],
  [
    'a corrected day',
    [
      transfer,
      (books) => {
        books.reverse('t', 'undone', { correctedTo: '2027-01-08', paidOn: '2027-01-10' });
        books.pay('corrected', { replaces: 't', paidOn: '2027-01-08' });
      },
    ],
    'premium 10, day-corrected 10, premium 08',
    { bank: 1000, premiums: -1000 },
    100,
  ],
  [
    'a partial refund, a chargeback and its win',
    [card, (books) => books.refundPart(300), chargeback, all(won, restore)],
    'premium 10, partial-refund 11, chargeback 12, chargeback-won 13',
    { mercadopago: 700, premiums: -1000, refunds: 300 },
    70,
  ],
  [
    'a chargeback that an admin credits before the money is back',
    [card, chargeback, restore],
    'premium 10, chargeback 11, chargeback-won 12',
    { differences: 1000, premiums: -1000 },
    100,
  ],
  [
    'a card payment returned at the bank, and then at Mercado Pago too',
    [
      card,
      (books) => books.reverse('mp-1', 'refund'),
      all(at('refunded'), (books) =>
        books.hold('mp-1-reversal-price-difference', {
          reason: 'returned-twice',
          isCredited: true,
        }),
      ),
    ],
    'premium 10, refund 11, refund 12',
    { ...RETURNED, bank: -1000, differences: 1000 },
    0,
  ],
  [
    'a withdrawal that the card pays',
    [card, owe({ owed: 1000 }), all(cardRefund, owe({}))],
    'premium 10, refund-owed 11, refund 12',
    RETURNED,
    0,
  ],
  [
    'a refund that a partial refund pays',
    [card, owe({ owed: 600 }), all((books) => books.refundPart(600), owe({}))],
    'premium 10, refund-owed 11, partial-refund 12',
    { mercadopago: 400, premiums: -1000, refunds: 600 },
    40,
  ],
  [
    'a refund marked as paid, which turns out to have gone to the card',
    [card, owe({ settled: 600 }), all((books) => books.refundPart(600), owe({}))],
    'premium 10, refund-paid 11, partial-refund 12, refund-paid 12',
    { mercadopago: 400, premiums: -1000, refunds: 600 },
    40,
  ],
  [
    'a waived refund',
    [transfer, owe({ owed: 600 }), owe({ settled: 600, justWaived: 600 })],
    'premium 10, refund-owed 11, refund-dropped 12',
    { bank: 1000, premiums: -1000 },
    100,
  ],
  [
    'a refund over two payments with different rates',
    [transfer, (books) => books.pay('u', { commissionRate: 2000 }), owe({ settled: 1400 })],
    'premium 10, premium 11, refund-paid 12, refund-paid 12',
    { bank: 600, premiums: -2000, refunds: 1400 },
    60,
  ],
  [
    'a chargeback after a refund was paid',
    [card, owe({ settled: 600 }), chargeback],
    'premium 10, refund-paid 11, chargeback 12',
    { ...RETURNED, bank: -600, differences: 600 },
    0,
  ],
  [
    'an overcharge that is transferred back before the rest',
    [all(transfer, overcharge('t')), settle('refunded'), (books) => books.reverse('t', 'refund')],
    'premium 10, refund-owed 10, refund-paid 11, refund 12',
    RETURNED,
    0,
  ],
  [
    'held money that is partly refunded, and then credited',
    [
      (books) => books.hold('mp-1'),
      (books) => {
        books.refundPart(300);
        books.holds[0]!.amount = 700;
      },
      all(settle('credited'), (books) => books.pay('mp-1', { amount: 700, paidOn: '2027-01-10' })),
    ],
    'held 10, partial-refund 11, premium 10',
    { mercadopago: 700, premiums: -700 },
    70,
  ],
  [
    'held card money that goes back through the bank',
    [(books) => books.hold('mp-1'), settle('refunded', { isReturnedByBank: true })],
    'held 10, held-returned 11',
    { mercadopago: 1000, bank: -1000 },
    0,
  ],
  [
    'a hold that is closed',
    [(books) => books.hold('t'), settle('dismissed')],
    'held 10, held-closed 11',
    { bank: 1000, differences: -1000 },
    0,
  ],
  [
    'a hold whose approval is undone',
    [(books) => books.hold('t'), all(settle('dismissed'), (books) => (books.isHoldUndone = true))],
    'held 10, held-closed 10',
    {},
    0,
  ],
  ['foreign money', [(books) => books.hold('mp-1', { reason: 'wrong-currency' })], '', {}, 0],
  [
    "a producer's cash that is refunded, which they still owe",
    [
      (books) => books.pay('c', { method: 'manual', channel: 'cash', collectedBy: {} }),
      (books) => books.reverse('c', 'refund'),
    ],
    'premium 10, refund 11',
    { ...RETURNED, 'producer-cash': 1000, bank: -1000 },
    0,
  ],
])('%s', (_, events, story, balances, commissions) => {
  it('is booked as it happens, and the same by a migration', () => {
    const { postings: _postings, ...played } = play(...events);
    expect(played).toEqual({ story, balances, commissions });
  });
});

it('leaves a producer a line without the CUIL, in the month that it is booked in', () => {
  const [posting] = play(transfer).postings;
  const entry = entryOf(posting!, { closedThrough: '2027-02', at: '', producerName: 'Marta' });
  expect(entry).toMatchObject({ month: '2027-03', belongsTo: '2027-01', isLate: true });
  const line = commissionLineOf(entry);
  expect(line).toMatchObject({ holderName: 'Ana Paz', commission: 100, paidOn: '2027-03-01' });
  expect(JSON.stringify([entry, line])).not.toContain('27992345697');
  expect(commissionLineOf({ ...entry, producerId: null })).toBeNull();
});
