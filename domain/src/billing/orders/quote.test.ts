import { describe, expect, it } from 'vitest';
import { LAUNCH_PRICES, type PriceList } from '../../catalogue/prices';
import { pesos } from '../../shared/money';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  MONTHLY,
  payment,
  period,
  termFrom,
} from '../../testing/histories';
import { priceKeyOf } from '../prices/member-prices';
import { canChangePlan, keepsItsQuote, isSameQuote, premiumsDue, quote } from './quote';

const PLUS_ANNUAL = { planId: 'plus', billing: 'annual' } as const;
const [launch] = LAUNCH_PRICES;
const RAISED: PriceList = [
  launch,
  { from: '2027-03-15', monthly: { ...launch.monthly, esencial: pesos(60_000) } },
];
const nobody = membershipOf([]);
const once = membershipOf([FIRST]);

describe('a first premium', () => {
  it('opens a new term, and holds for 7 days', () => {
    expect(quote(nobody, PLUS_ANNUAL, LAUNCH_PRICES, ANCHOR)).toEqual({
      termId: null,
      periods: [{ ...PLUS_ANNUAL, months: 12, price: pesos(1_242_000), dueOn: null }],
      total: pesos(1_242_000),
      lastDay: '2027-02-07',
    });
  });

  it('keeps its price through a rise, for its 7 days', () => {
    const quoteOn = (day: string) => quote(nobody, MONTHLY, RAISED, day)!;
    const open = quoteOn('2027-03-12');
    expect([open.total, quoteOn('2027-03-15').total]).toEqual([pesos(49_000), pesos(60_000)]);
    expect(keepsItsQuote(open, quoteOn('2027-03-19'), '2027-03-19')).toBe(true);
    expect(keepsItsQuote(open, quoteOn('2027-03-20'), '2027-03-20')).toBe(false);
  });
});

describe('a renewal', () => {
  it.each([
    ['2027-02-10', 1, 49_000, '2027-02-17'],
    ['2027-02-28', 1, 49_000, '2027-03-07'],
    ['2027-03-28', 1, 49_000, '2027-03-30'],
    ['2027-03-31', 1, 98_000, '2027-04-07'],
    ['2027-04-10', 1, 98_000, '2027-04-17'],
    ['2027-04-30', 1, 147_000, '2027-05-07'],
    ['2027-05-28', 1, 147_000, '2027-05-30'],
    ['2027-05-31', null, 49_000, '2027-06-07'],
  ])('on %s is for term %s, costs %i and holds through %s', (today, termId, total, lastDay) => {
    expect(quote(once, MONTHLY, LAUNCH_PRICES, today)).toMatchObject({
      termId,
      total: pesos(total),
      lastDay,
    });
  });

  it('is reduced by a part payment', () => {
    const partly = membershipOf([FIRST, payment('2027-04-05')]);
    expect(quote(partly, MONTHLY, LAUNCH_PRICES, '2027-04-10')?.total).toBe(pesos(49_000));
  });

  it('keeps the plan and the price of each overdue period', () => {
    expect(canChangePlan(once, '2027-03-01')).toBe(false);
    const priceNotices = { [priceKeyOf(RAISED[1]!)]: '2027-03-15' };
    const told = membershipOf([FIRST], { terms: [termFrom(ANCHOR, { priceNotices })] });
    expect(quote(once, MONTHLY, RAISED, '2027-04-10')?.total).toBe(pesos(98_000));
    expect(quote(told, PLUS_ANNUAL, RAISED, '2027-04-10')?.periods).toEqual([
      { ...period(), dueOn: '2027-02-28' },
      { ...period(), dueOn: '2027-03-31', price: pesos(60_000) },
    ]);
  });

  it('may change plan until the next period begins', () => {
    expect(canChangePlan(once, '2027-02-28')).toBe(true);
    expect(quote(once, PLUS_ANNUAL, LAUNCH_PRICES, '2027-02-25')).toMatchObject({
      total: pesos(1_242_000),
      lastDay: '2027-02-28',
    });
  });

  it('never sells a period that starts after the ending', () => {
    const endingOn = (endsOn: string) =>
      membershipOf([FIRST], {
        terms: [termFrom(ANCHOR, { ending: { reason: 'cancellation', endsOn } })],
      });
    expect(premiumsDue(endingOn('2027-03-01'), MONTHLY, LAUNCH_PRICES, '2027-02-20')).toBeNull();
    expect(premiumsDue(endingOn('2027-04-01'), MONTHLY, LAUNCH_PRICES, '2027-03-31')).toMatchObject(
      {
        total: pesos(49_000),
        lastDay: '2027-03-31',
      },
    );
  });
});

it('tells quotes apart by what they buy, not by when they were made', () => {
  const on = (today: string) => quote(once, MONTHLY, LAUNCH_PRICES, today)!;
  expect(isSameQuote(on('2027-02-10'), on('2027-03-30'))).toBe(true);
  expect(isSameQuote(on('2027-03-30'), on('2027-03-31'))).toBe(false);
});
