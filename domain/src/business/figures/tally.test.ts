import { describe, expect, test } from 'vitest';
import { priceKeyOf } from '../../billing/prices/member-prices';
import { LAUNCH_PRICES, type PriceList } from '../../catalogue/prices';
import { reportMonth } from '../../cover/movements/month-report';
import { movementsOf } from '../../cover/movements/movements-of';
import { NO_MOVEMENTS, withReport } from '../../cover/movements/totals';
import { replayMembership, replayTerms } from '../../membership/replay';
import type { LedgerMovement, Term } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { pesos } from '../../shared/money';
import {
  ANCHOR,
  FIRST,
  historyOf,
  opening,
  payment,
  period,
  reversal,
  termFrom,
} from '../../testing/histories';
import { rankProducers } from './rank-producers';
import type { Tally } from './records';
import { countHolder, emptyTally, withReportedMovements, type Holder } from './tally';

function holderOf(
  ledger: LedgerMovement[],
  term: Partial<Term> = {},
  more: Partial<Holder> = {},
): Holder {
  const history = historyOf(ledger, ledger.length > 0 ? { terms: [termFrom(ANCHOR, term)] } : {});
  const member = {
    ...history,
    createdAt: `${ANCHOR}T12:00:00.000Z`,
    declaration: null,
    membership: replayMembership(history, ANCHOR),
  };
  return {
    member: member as unknown as Member,
    terms: replayTerms(history),
    reported: [],
    isImported: false,
    reasons: new Map(),
    producerOn: () => null,
    ...more,
  };
}

function count(
  day: string,
  holders: Holder[],
  { prices = LAUNCH_PRICES, reportedThrough = null as string | null } = {},
) {
  const tally = emptyTally(day, reportedThrough);
  for (const holder of holders) countHolder(tally, holder, prices);
  return tally;
}

const monthIn = (tally: Tally, month: string) => tally.months.find((each) => each.month === month)!;
const CANCELLED = { ending: { reason: 'cancellation', endsOn: '2027-03-01' } } as const;

test('counts twelve months, up to the one that is running', () => {
  const { months } = emptyTally('2027-03-31', null);
  expect([months.length, months[0]?.month, months.at(-1)?.month]).toEqual([
    12,
    '2026-04',
    '2027-03',
  ]);
});

describe('entries and endings', () => {
  test('a cancellation counts, with its reason, from the day on which it takes effect', () => {
    const leaver = holderOf([FIRST], CANCELLED, { reasons: new Map([['2027-03-01', 'price']]) });
    expect(
      count('2027-02-28', [leaver]).months.map(({ endings, reasons }) => ({
        ...endings,
        ...reasons,
      })),
    ).toEqual(Array(12).fill({}));

    const tally = count('2027-03-01', [leaver]);
    expect(monthIn(tally, '2027-01').entries).toEqual({ purchase: 1 });
    expect(monthIn(tally, '2027-03')).toMatchObject({
      endings: { cancellation: 1 },
      reasons: { price: 1 },
    });
  });

  test('a suspension is no ending, and a lapse is one', () => {
    const endingsOn = (day: string) =>
      count(day, [holderOf([FIRST])]).months.flatMap(({ endings }) => Object.keys(endings));
    expect(endingsOn('2027-05-30')).toEqual([]);
    expect(endingsOn('2027-05-31')).toEqual(['lapse']);
  });

  test('an import is an entry, but neither a sale nor a buyer', () => {
    const sold = { producerOn: () => 'pia' };
    const imported = holderOf(
      [opening(ANCHOR)],
      { declarationId: null },
      { ...sold, isImported: true },
    );
    const tally = count('2027-02-10', [imported, holderOf([FIRST], {}, sold)]);
    expect(monthIn(tally, '2027-01')).toMatchObject({
      entries: { import: 1, purchase: 1 },
      buyers: { registered: 1 },
    });
    expect(tally.sales).toEqual({ pia: 1 });
  });

  test("what a closed month missed or got wrong falls in the first open one, as in the insurer's file", () => {
    const undone = holderOf([FIRST, reversal(FIRST, ANCHOR, 'undone')]);
    undone.reported = movementsOf(holderOf([FIRST]).terms, []).filter(({ day }) => day <= ANCHOR);
    const late = [holderOf([FIRST]), holderOf([FIRST]), holderOf([FIRST])];
    const holders = [undone, ...late];

    const tally = count('2027-02-28', holders, { reportedThrough: '2027-01' });

    const february = monthIn(tally, '2027-02');
    expect(february.entries).toEqual({ purchase: 2 });
    const totals = holders
      .map(({ terms, reported }) =>
        reportMonth(movementsOf(terms, []), reported, { month: '2027-02', through: '2027-02-28' }),
      )
      .reduce(withReport, NO_MOVEMENTS);
    expect(withReportedMovements(february, totals)).toEqual(february);
  });

  test('entries from before the first closed month stay in their own month', () => {
    const imported = holderOf([opening(ANCHOR)], { declarationId: null });
    imported.reported = movementsOf(imported.terms, []).filter(({ day }) => day <= '2027-02-28');
    const tally = count('2027-03-01', [imported], { reportedThrough: '2027-02' });
    expect(monthIn(tally, '2027-01').entries).toEqual({ import: 1 });
  });

  test('a closed month leaves out relatives and suspensions', () => {
    const one = { covered: 0, suspended: 0, isLate: false, isHolder: true, count: 2 };
    const counts = [
      { ...one, kind: 'entry', cause: 'purchase' },
      { ...one, kind: 'entry', cause: 'family', isHolder: false },
      { ...one, kind: 'suspension', cause: null },
      { ...one, kind: 'ending', cause: 'lapse' },
    ] as const;
    const counted = monthIn(count('2027-02-10', [holderOf([FIRST])]), '2027-01');
    const { entries, endings } = withReportedMovements(counted, {
      ...NO_MOVEMENTS,
      counts: [...counts],
    });
    expect({ entries, endings }).toEqual({ entries: { purchase: 2 }, endings: { lapse: 2 } });
  });
});

describe('recurring premium', () => {
  const recurringOf = (tally: Tally) =>
    tally.months.slice(-5).map(({ recurring }) => recurring.amount / 100);

  test('lasts through the days of grace, and stops at the suspension', () => {
    expect(recurringOf(count('2027-04-10', [holderOf([FIRST])]))).toEqual([
      0, 49_000, 49_000, 0, 0,
    ]);
    expect(recurringOf(count('2027-03-30', [holderOf([FIRST])])).at(-1)).toBe(49_000);
  });

  test('takes a twelfth of an annual plan', () => {
    const annual = holderOf([payment(ANCHOR, [period('annual')])]);
    expect(count('2027-06-10', [annual]).months.at(-1)?.recurring).toEqual({
      holders: 1,
      amount: pesos(44_100),
    });
  });

  const rise = {
    from: '2027-02-01',
    monthly: { ...LAUNCH_PRICES[0].monthly, esencial: pesos(60_000) },
  };
  const prices: PriceList = [LAUNCH_PRICES[0], rise];
  const TOLD = { priceNotices: { [priceKeyOf(rise)]: '2027-02-05' } };

  test('rises with the first period that falls due after the notice has run', () => {
    const holders = [holderOf([FIRST], TOLD), holderOf([FIRST])];
    expect(recurringOf(count('2027-03-10', holders, { prices })).slice(-3)).toEqual([
      98_000, 98_000, 109_000,
    ]);
  });

  test('keeps an annual plan at the price that was paid, until it is renewed', () => {
    const annual = holderOf([payment(ANCHOR, [period('annual')])], TOLD);
    expect(recurringOf(count('2028-02-10', [annual], { prices })).slice(-3)).toEqual([
      44_100, 44_100, 54_000,
    ]);
  });
});

describe('arrears', () => {
  test.each([
    ['2027-02-28', {}],
    ['2027-03-01', { 'early-grace': { holders: 1, amount: pesos(49_000) } }],
    ['2027-03-15', { 'early-grace': { holders: 1, amount: pesos(49_000) } }],
    ['2027-03-30', { 'late-grace': { holders: 1, amount: pesos(49_000) } }],
    ['2027-03-31', { suspended: { holders: 1, amount: pesos(98_000) } }],
    ['2027-04-30', { 'near-lapse': { holders: 1, amount: pesos(147_000) } }],
    ['2027-05-31', {}],
  ])('on %s are %j for a premium that fell due on 28 February', (day, arrears) => {
    expect(count(day, [holderOf([FIRST])]).arrears).toEqual(arrears);
  });

  test('leave out someone who has cancelled, as the arrears list does', () => {
    const leaving = holderOf([FIRST], { ending: { reason: 'cancellation', endsOn: '2027-04-01' } });
    expect(count('2027-03-10', [leaving]).arrears).toEqual({});
  });
});

test('a buyer counts at every step that they reached, and an undone approval is no payment', () => {
  const declared = (holder: Holder) => ({
    ...holder,
    member: { ...holder.member, declaration: { id: 'd', declaredOn: ANCHOR } },
  });
  const undone = holderOf([FIRST, reversal(FIRST, ANCHOR, 'undone')]);
  const tally = count('2027-03-10', [
    holderOf([]),
    declared(holderOf([])),
    declared(undone),
    declared(holderOf([FIRST])),
  ]);
  expect(monthIn(tally, '2027-01').buyers).toEqual({ registered: 4, declared: 3, paid: 1 });
});

test('producers are ranked by premiums, and those past the eighth are added up', () => {
  const takings = new Map(Array.from({ length: 10 }, (_, at) => [`p${at}`, 100 * at]));
  const { top, others } = rankProducers({ p1: 3, p9: 1, new: 2 }, takings);
  expect(top.map(({ id }) => id)).toEqual(['p9', 'p8', 'p7', 'p6', 'p5', 'p4', 'p3', 'p2']);
  expect(top[0]).toEqual({ id: 'p9', policies: 1, premiums: 900 });
  expect(others).toEqual({ count: 2, policies: 5, premiums: 100 });
});
