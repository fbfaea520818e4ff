import { describe, expect, it } from 'vitest';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import type { LedgerMovement } from '../../membership/types';
import type { Member } from '../../people/members/records';
import {
  ANCHOR,
  FIRST,
  historyOf,
  membershipOf,
  MONTHLY,
  opening,
  reversal,
  termFrom,
} from '../../testing/histories';
import { nextTerm } from './entry';
import { holdReasonForOrder } from './order-hold-reason';
import { confirmableDays, isReportedLate, reportableDays } from './payment-day';
import { ageProblemFor, canDeclare, lacksProfileData, needsDeclaration } from './purchase';
import { quote } from './quote';
import type { Order } from './records';

const memberWith = (ledger: LedgerMovement[], changes: Partial<Member> = {}) =>
  ({
    cuil: '27992345697',
    birthDate: '1985-03-01',
    healthConsent: { version: '1', at: '2027-01-30T12:00:00.000Z' },
    declaration: { id: 'declaration-1', declaredOn: '2027-01-30' },
    terms: historyOf(ledger).terms,
    membership: membershipOf(ledger),
    ...changes,
  }) as Member;

const buyer = memberWith([]);
const holder = memberWith([FIRST]);
const LAPSED_ON = '2027-05-31';

describe('the declaration', () => {
  it('is needed to buy, and can be replaced until the first payment', () => {
    expect(needsDeclaration({ ...buyer, declaration: null }, ANCHOR)).toBe(true);
    expect(needsDeclaration(buyer, ANCHOR)).toBe(false);
    expect(canDeclare(buyer, ANCHOR)).toBe(true);
    expect(canDeclare(holder, ANCHOR)).toBe(false);
  });

  it('is needed again after a lapse, but not to end a suspension', () => {
    expect(needsDeclaration(holder, '2027-05-30')).toBe(false);
    expect(needsDeclaration(holder, LAPSED_ON)).toBe(true);
  });

  it('is used up by a refunded term, but not by a mistaken approval', () => {
    expect(needsDeclaration(memberWith([FIRST, reversal(FIRST, ANCHOR)]), ANCHOR)).toBe(true);
    expect(needsDeclaration(memberWith([FIRST, reversal(FIRST, ANCHOR, 'undone')]), ANCHOR)).toBe(
      false,
    );
  });

  it('is not asked of an imported member', () => {
    const terms = [termFrom(ANCHOR, { declarationId: null })];
    const membership = membershipOf([opening(ANCHOR)], { terms });
    expect(needsDeclaration({ ...buyer, declaration: null, membership }, ANCHOR)).toBe(false);
  });
});

describe('a new term', () => {
  it('is anchored on the payment, and never before the declaration', () => {
    expect(nextTerm(buyer, ANCHOR, { policyNumber: 'P-100000001', priceNotices: {} })).toEqual(
      termFrom(ANCHOR),
    );
    expect(
      nextTerm(buyer, '2027-01-10', { policyNumber: 'P-100000001', priceNotices: {} }),
    ).toEqual(termFrom('2027-01-30'));
  });

  it('has its own number and declaration', () => {
    const declaration = { id: 'declaration-2', declaredOn: LAPSED_ON };
    expect(() => nextTerm(holder, LAPSED_ON, { policyNumber: 'P-2', priceNotices: {} })).toThrow(
      'declaration',
    );
    expect(
      nextTerm({ ...holder, declaration }, LAPSED_ON, { policyNumber: 'P-2', priceNotices: {} }),
    ).toEqual(termFrom(LAPSED_ON, { id: 2, policyNumber: 'P-2', declarationId: declaration.id }));
  });
});

it('checks age at entry and at a change of plan, not at a renewal', () => {
  const turned65 = { ...holder, birthDate: '1962-02-10' };
  expect(ageProblemFor(turned65, 'esencial', '2027-02-20')).toBeNull();
  expect(ageProblemFor(turned65, 'senior', '2027-02-20')).toBeNull();
  expect(ageProblemFor(turned65, 'plus', '2027-02-20')?.message).toContain('Salud Senior');
  expect(ageProblemFor(turned65, 'esencial', LAPSED_ON)?.message).toContain('Salud Senior');
});

it('asks for a missing CUIL or consent', () => {
  const members = [buyer, { ...buyer, cuil: '' }, { ...buyer, healthConsent: null }];
  expect(members.map(lacksProfileData)).toEqual([false, true, true]);
});

describe('money for an order', () => {
  const orderOf = ({ membership }: Member, day: string) =>
    ({ ...quote(membership, MONTHLY, LAUNCH_PRICES, day), status: 'open' }) as Order;
  const first = orderOf(buyer, ANCHOR);
  const money = { amount: first.total, paidOn: '2027-02-07' };
  const today = '2027-02-20';

  it('is judged on the day paid, however late the approval', () => {
    const arrears = orderOf(holder, '2027-05-30');
    const paid = { amount: arrears.total, paidOn: '2027-05-30' };
    expect(holdReasonForOrder(money, first, buyer, today)).toBeNull();
    expect(holdReasonForOrder(paid, arrears, holder, '2027-06-20')).toBeNull();
  });

  it.each([
    ['wrong-amount', { ...money, amount: first.total - 1 }, first, buyer],
    ['wrong-amount', { ...money, amount: first.total + 1 }, first, buyer],
    ['order-expired', { ...money, paidOn: '2027-02-08' }, first, buyer],
    ['order-paid', money, { ...first, status: 'paid' }, buyer],
    ['order-replaced', money, { ...first, status: 'replaced' }, buyer],
    ['order-replaced', money, first, holder],
    ['no-declaration', money, first, { ...buyer, declaration: null }],
    [
      'term-ended',
      money,
      orderOf(holder, ANCHOR),
      memberWith([FIRST, reversal(FIRST, '2027-02-03')]),
    ],
  ] as const)('is held as %s', (reason, receipt, order, member) => {
    expect(holdReasonForOrder(receipt, order, member, today)).toBe(reason);
  });
});

describe('the day of a transfer', () => {
  it('is up to 30 days before its report, and never in the future', () => {
    expect(reportableDays(ANCHOR)).toEqual({ min: '2027-01-01', max: ANCHOR });
    expect(confirmableDays(ANCHOR, '2027-02-10')).toEqual({ min: '2027-01-01', max: '2027-02-10' });
  });

  it('is flagged when over 3 days before its report', () => {
    expect(isReportedLate('2027-01-28', ANCHOR)).toBe(false);
    expect(isReportedLate('2027-01-27', ANCHOR)).toBe(true);
  });
});
