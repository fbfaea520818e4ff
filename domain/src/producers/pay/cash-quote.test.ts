import { describe, expect, it } from 'vitest';
import type { Order } from '../../billing/orders/records';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import { ENDING_REASONS, type Ending } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { pesos } from '../../shared/money';
import { ANCHOR, FIRST, membershipOf, MONTHLY, termFrom } from '../../testing/histories';
import { cashQuote, CLIENT_NOT_READY, quoteKeyOf } from './cash-quote';

const buyer = {
  cuil: '27992345697',
  birthDate: '1985-03-01',
  healthConsent: { version: '1', at: '' },
  choice: MONTHLY,
  declaration: { id: 'declaration-1', declaredOn: ANCHOR },
  declarationRequestedOn: null,
  debit: null,
  membership: membershipOf([], { terms: [] }),
} as Member;
const insured = { ...buyer, membership: membershipOf([FIRST]) };
const ended = (reason: Ending['reason']) => ({
  ...buyer,
  membership: membershipOf([FIRST], {
    terms: [termFrom(ANCHOR, { ending: { reason, endsOn: '2027-02-10' } })],
  }),
});

function answer(member: object, today = '2027-02-20', order: Order | null = null) {
  const due = cashQuote(member as Member, order, LAUNCH_PRICES, today);
  return due.ok ? due.value.total : due.error;
}

describe('what a producer may take', () => {
  it('is a first premium, the next one, or the whole debt', () => {
    expect(answer(buyer)).toBe(pesos(49_000));
    expect(answer(insured)).toBe(pesos(49_000));
    expect(answer(insured, '2027-04-05')).toBe(pesos(98_000));
  });

  it('renews the plan in force, whatever the client last looked at', () => {
    expect(answer({ ...insured, choice: { planId: 'plus', billing: 'annual' } })).toBe(
      pesos(49_000),
    );
  });

  it("keeps the lower price of the client's open order while it lasts", () => {
    const order = {
      termId: null,
      periods: [{ ...MONTHLY, months: 1, price: pesos(45_000), dueOn: null }],
      total: pesos(45_000),
      lastDay: '2027-02-20',
    } as Order;
    expect(answer(buyer, '2027-02-20', order)).toBe(pesos(45_000));
    expect(answer(buyer, '2027-02-21', order)).toBe(pesos(49_000));
  });

  it('has another key once a premium is paid', () => {
    const keys = [buyer, insured].map((each) => {
      const due = cashQuote(each, null, LAUNCH_PRICES, '2027-02-20');
      return due.ok && quoteKeyOf(due.value);
    });
    expect(keys).toEqual(['4900000_1_esencial_first', '4900000_1_esencial_2027-02-28']);
  });

  it('is nothing when the client might pay twice, or is leaving', () => {
    expect(answer({ ...insured, debit: { status: 'authorized' } })).toContain('débito automático');
    expect(answer({ ...insured, membership: { ...insured.membership, inReview: true } })).toContain(
      'en revisión',
    );
    expect(answer(ended('cancellation'), '2027-02-05')).toContain('fecha de baja');
  });
});

describe('a refusal tells no health fact', () => {
  it.each([
    ['no declaration', { declaration: null }],
    ['a new one asked for', { declarationRequestedOn: '2027-02-01' }],
    ['no consent', { healthConsent: null }],
    ['no plan', { choice: null }],
    ['an age that the plan refuses', { birthDate: '1940-01-01' }],
  ])('with %s', (_, changes) => expect(answer({ ...buyer, ...changes })).toBe(CLIENT_NOT_READY));

  it.each(['2027-02-05', '2027-02-20'])('whatever ends the policy, on %s', (today) => {
    expect(new Set(ENDING_REASONS.map((reason) => answer(ended(reason), today))).size).toBe(1);
  });

  it('and a renewal is quoted the same while a new declaration is awaited', () => {
    expect(answer({ ...insured, declarationRequestedOn: '2027-02-01' })).toBe(answer(insured));
  });
});
