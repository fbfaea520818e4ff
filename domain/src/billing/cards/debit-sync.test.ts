import { describe, expect, test } from 'vitest';
import { LAUNCH_PRICES, type PriceList } from '../../catalogue/prices';
import { pesos } from '../../shared/money';
import {
  atGateway,
  GIVEN_UP,
  lastInstalment,
  ONE_BEHIND,
  retryingAsScheduled,
  scheduled,
  declined,
  paid,
  retrying,
  subscription,
} from '../../testing/debits';
import { ANCHOR, FIRST, membershipOf, payment, termFrom } from '../../testing/histories';
import { priceKeyOf } from '../prices/member-prices';
import { providerRequestFor, syncedSubscription, type ProviderDebit } from './debit-sync';

const TODAY = '2027-02-10';
const CHARGE_DATE = '2027-02-28';
const PREMIUM = pesos(49_000);
const FACTS = { membership: membershipOf([FIRST]), prices: LAUNCH_PRICES, today: TODAY };

const provider = (changes: Partial<ProviderDebit> = {}): ProviderDebit => ({
  status: 'authorized',
  amount: PREMIUM,
  nextDebitOn: CHARGE_DATE,
  instalments: [],
  ...changes,
});

describe('the state of a debit', () => {
  test.each([
    ['pending', 'authorized', 'authorized', CHARGE_DATE],
    ['paused', 'authorized', 'authorized', CHARGE_DATE],
    ['authorized', 'paused', 'paused', null],
    ['authorized', 'cancelled', 'cancelled', null],
    ['authorized', 'pending', 'authorized', CHARGE_DATE],
    ['cancelled', 'authorized', 'cancelled', null],
  ] as const)('stored as %s and fetched as %s is %s', (stored, fetched, status, nextDebitOn) => {
    const before = subscription({ status: stored, nextDebitOn: null });
    expect(syncedSubscription(before, provider({ status: fetched }), FACTS)).toEqual(
      subscription({ status, nextDebitOn, ...(status === 'paused' && { pauses: 1 }) }),
    );
  });

  test.each([
    ['an instalment is being retried', 'authorized', retrying(2), true],
    ['a declined instalment stays scheduled', 'authorized', retryingAsScheduled(2), true],
    ['an instalment is scheduled and not yet tried', 'authorized', scheduled(2), false],
    ['an instalment waits for the bank', 'authorized', atGateway(2), true],
    ['the provider has given up', 'authorized', declined(2), false],
    ['the debit is paused', 'paused', retrying(2), false],
  ] as const)('says whether it is retrying when %s', (_, status, last, isRetrying) => {
    const fetched = provider({ status, instalments: [paid(1), last] });
    expect(syncedSubscription(subscription(), fetched, FACTS).isRetrying).toBe(isRetrying);
  });

  test('has a reason to stop once its member is erased', () => {
    const synced = syncedSubscription(subscription(), provider(), { ...FACTS, membership: null });
    expect(synced.stopReason).toBe('unneeded');
  });
});

describe('the last instalment', () => {
  const JANUARY = paid(1, ANCHOR);
  const FEBRUARY = declined(2, CHARGE_DATE);
  const MARCH = paid(3, '2027-03-28');

  test.each([
    [retrying(2, CHARGE_DATE, '2027-03-02'), 'authorized', 'retrying', '2027-03-02'],
    [retrying(2, CHARGE_DATE, '2027-03-02'), 'cancelled', 'declined', null],
    [FEBRUARY, 'authorized', 'declined', null],
    [atGateway(2, CHARGE_DATE), 'authorized', 'processing', null],
    [paid(2, CHARGE_DATE), 'authorized', 'paid', null],
  ] as const)('is reported as it was (case %#)', (last, status, outcome, retryOn) => {
    const fetched = provider({ status, instalments: [scheduled(3, '2027-03-28'), last, JANUARY] });
    expect(syncedSubscription(subscription(), fetched, FACTS)).toMatchObject(
      lastInstalment(CHARGE_DATE, outcome, retryOn),
    );
  });

  test.each([
    ['is kept after the next one is paid', GIVEN_UP, ['2027-03-28'], CHARGE_DATE],
    ['is found when both are heard of at once', {}, ['2027-03-28'], CHARGE_DATE],
    ['is dropped once the member catches up', ONE_BEHIND, ['2027-03-28', '2027-04-02'], undefined],
    [
      'is not blamed for a later debt',
      lastInstalment('2027-03-28', 'paid'),
      ['2027-03-28'],
      undefined,
    ],
  ])('that was declined for good %s', (_, stored, paidDays, missedDebitOn) => {
    const membership = membershipOf([FIRST, ...paidDays.map((day) => payment(day))]);
    const fetched = provider({
      nextDebitOn: '2027-04-28',
      instalments: [JANUARY, FEBRUARY, MARCH],
    });
    const facts = { ...FACTS, membership, today: '2027-04-02' };
    expect(syncedSubscription(subscription(stored), fetched, facts).missedDebitOn).toBe(
      missedDebitOn,
    );
  });
});

describe('the amount of a debit, after a change of price on 15 February', () => {
  const RETRYING = { instalments: [retrying(2)] };

  test.each([
    ['takes a cut at once', 45_000, null, {}, 45_000],
    ['takes a rise that was announced for the charge date', 55_000, CHARGE_DATE, {}, 55_000],
    ['waits for a rise that was announced for later', 55_000, '2027-03-01', {}, 49_000],
    ['ignores a rise that was not announced', 55_000, null, {}, 49_000],
    ['stays while an instalment is retried', 45_000, null, RETRYING, 49_000],
    ['follows while the debit is paused', 45_000, null, { status: 'paused' as const }, 45_000],
    [
      'stays when paused in a retry',
      45_000,
      null,
      { ...RETRYING, status: 'paused' as const },
      49_000,
    ],
  ])('%s', (_, price, announcedFor, fetched, expected) => {
    const [launch] = LAUNCH_PRICES;
    const change = { from: '2027-02-15', monthly: { ...launch.monthly, esencial: pesos(price) } };
    const prices: PriceList = [launch, change];
    const priceNotices = announcedFor ? { [priceKeyOf(change)]: announcedFor } : {};
    const membership = membershipOf([FIRST], { terms: [termFrom(ANCHOR, { priceNotices })] });
    expect(
      syncedSubscription(subscription(), provider(fetched), { membership, prices, today: TODAY }),
    ).toMatchObject({
      amount: pesos(expected),
      formerAmount: expected === 49_000 ? null : PREMIUM,
    });
  });
});

test.each([
  [{}, null],
  [{ status: 'pending', amount: pesos(55_000) }, null],
  [{ amount: pesos(55_000) }, 'change-amount'],
  [{ amount: pesos(55_000), status: 'paused', nextDebitOn: null }, 'change-amount'],
  [{ amount: pesos(55_000), stopReason: 'customer' }, 'cancel'],
  [{ status: 'pending', stopReason: 'unneeded' }, 'cancel'],
  [{ status: 'paused', stopReason: 'customer' }, 'cancel'],
  [{ status: 'cancelled', stopReason: 'customer' }, null],
] as const)('a debit with %o asks the provider %s', (changes, request) => {
  expect(providerRequestFor(subscription(changes), PREMIUM)).toBe(request);
});

test.each([
  ['its premium is unpaid', membershipOf([FIRST]), [], null],
  ['its premium was paid by hand', membershipOf([FIRST, payment(TODAY)]), [], 'paid-while-paused'],
  ['a transfer is in review', membershipOf([FIRST], { inReview: true }), [], 'paid-while-paused'],
  ['it has just charged', membershipOf([FIRST, payment(TODAY)]), [paid(2, CHARGE_DATE)], null],
])('a resumed debit, when %s', (_, membership, instalments, stopReason) => {
  const paused = subscription({ status: 'paused', nextDebitOn: null });
  const synced = syncedSubscription(paused, provider({ instalments }), { ...FACTS, membership });
  expect(synced.stopReason).toBe(stopReason);
});

test.each([
  ['reached the provider', 60_000],
  ['never reached the provider', 55_000],
])('a debit repriced again still accepts what it charges, if the last change %s', (_, charged) => {
  const stored = subscription({ amount: pesos(60_000), formerAmount: pesos(55_000) });
  expect(syncedSubscription(stored, provider({ amount: pesos(charged) }), FACTS)).toMatchObject({
    amount: PREMIUM,
    formerAmount: pesos(charged),
  });
});
