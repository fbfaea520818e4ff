import { expect, test } from 'vitest';
import { overchargeTransferred, withPartialRefunds } from '../../billing/ledger/partial-refunds';
import type { LedgerEntry, PartialRefunds } from '../../billing/ledger/records';
import { pesos } from '../../shared/money';
import { ANCHOR, membershipOf, months, payment, termFrom } from '../../testing/histories';
import { overchargePaidByCard } from './overcharge-settlement';
import type { MemberRequest } from './records';
import { outstandingRefund } from './refund-task';

const PAID = { ...payment(ANCHOR, months(1), 'mp-7'), amount: pesos(49_000) } as LedgerEntry;
const STATES = {
  open: { status: 'open' },
  dismissed: { status: 'dismissed' },
  'marked by an admin': { status: 'refunded' },
  'lowered by half': { status: 'open', amount: pesos(2000), refundedBefore: pesos(2000) },
  'lowered, then marked': { status: 'refunded', amount: pesos(2000), refundedBefore: pesos(2000) },
  'settled by card': { status: 'refunded', isReturnedToCard: true },
};
type State = keyof typeof STATES;

/** A card payment of $ 49.000, of which $ 4.000 were too much. */
function overcharged(state: State, parts: number[]) {
  const refunds = {
    id: PAID.id,
    charged: PAID.amount,
    parts: parts.map((each) => ({ amount: pesos(each) })),
  } as PartialRefunds;
  const hold = {
    id: 'mp-7-price-difference',
    reason: 'overcharged',
    amount: pesos(4000),
    heldAt: PAID.recordedAt,
    ...STATES[state],
  } as const;
  return withPartialRefunds([PAID], [refunds], [hold])[0]!;
}
const task = (status: string, amount: number, settled: number) =>
  ({ status, refund: { amount: pesos(amount), settled: pesos(settled) } }) as MemberRequest;

test.each<[State, number[], MemberRequest | null, number]>([
  ['open', [4000], null, 4000],
  ['open', [10_000], null, 4000],
  ['open', [1000, 3000], null, 4000],
  ['open', [3999], null, 3999],
  ['lowered by half', [2000, 500], null, 500],
  ['lowered by half', [2000, 9000], null, 2000],
  ['open', [4000], task('open', 30_000, 0), 4000],
  ['open', [30_000], task('open', 30_000, 0), 0],
  ['open', [30_000], task('done', 30_000, 30_000), 0],
  ['dismissed', [4000], null, 0],
  ['marked by an admin', [4000], null, 0],
])(
  'an overcharge that is %s, the parts %j and the refund %j: %i are paid',
  (state, parts, refund, paid) => {
    expect(overchargePaidByCard(overcharged(state, parts), refund)).toBe(pesos(paid));
  },
);

test.each<[State, number[], number, number]>([
  ['settled by card', [4000], 45_000, 0],
  ['settled by card', [10_000], 39_000, 0],
  ['marked by an admin', [4000], 45_000, 0],
  ['marked by an admin', [], 45_000, 4000],
  ['lowered, then marked', [2000], 45_000, 2000],
  ['lowered, then marked', [2000, 2000], 45_000, 0],
  ['marked by an admin', [10_000], 35_000, 4000],
])(
  'an overcharge %s, with the parts %j, leaves %i to return and %i transferred',
  (state, parts, owed, transferred) => {
    const entry = overcharged(state, parts);
    expect(overchargeTransferred(entry)).toBe(pesos(transferred));
    for (const reason of ['withdrawal', 'cancellation'] as const) {
      const terms = [termFrom(ANCHOR, { ending: { reason, endsOn: ANCHOR } })];
      expect(outstandingRefund(membershipOf([PAID], { terms }).term!, [entry], null)).toMatchObject(
        {
          amount: pesos(owed),
          cardPaymentIds: reason === 'withdrawal' && transferred === 0 ? ['7'] : [],
        },
      );
    }
  },
);
