// What a member who has cancelled is asked for, and what becomes of money that comes anyway.
import { describe, expect, it } from 'vitest';
import { LAUNCH_PRICES, type PlanChoice } from '../../catalogue/prices';
import { describeCoverLeft } from '../../membership/ending-wording';
import type { Ending } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { pesos } from '../../shared/money';
import { membershipOf, MONTHLY, months, payment, period, termFrom } from '../../testing/histories';
import { buysNoCover, coverAfterPayment } from './cover-after-payment';
import { describeCoverAfter } from './promise-wording';
import { quote } from './quote';
import { renewalPromise } from './renewal-promise';

const CANCELLED: Ending = { reason: 'cancellation', endsOn: '2027-02-01' };
const SENIOR_YEAR: PlanChoice = { planId: 'senior', billing: 'annual' };

function paidOnceOn(anchor: string, ending: Ending | null, choice = MONTHLY) {
  const ledger = [payment(anchor, [period(choice.billing, choice.planId)])];
  return { membership: membershipOf(ledger, { terms: [termFrom(anchor, { ending })] }) } as Member;
}

describe.each([
  ['paid to 26/01', '2026-12-26', MONTHLY, '2027-01-27', 49_000],
  ['with a Senior year paid to 26/01', '2026-01-26', SENIOR_YEAR, '2027-01-27', 2_106_000],
  ['who is suspended', '2026-10-26', MONTHLY, '2027-01-31', 147_000],
])('a member %s', (_, anchor, choice, today, total) => {
  const leaving = paidOnceOn(anchor, CANCELLED, choice);
  const due = quote(paidOnceOn(anchor, null, choice).membership, choice, LAUNCH_PRICES, today)!;

  it(`is asked for ${total}, and for nothing after cancelling`, () => {
    expect(due.total).toBe(pesos(total));
    expect(quote(leaving.membership, choice, LAUNCH_PRICES, today)).toBeNull();
    expect(renewalPromise(leaving, LAUNCH_PRICES, today)).toBeNull();
  });

  it('would get no cover for that money', () => {
    expect(buysNoCover(leaving, { paidOn: today }, due.periods)).toBe(true);
  });
});

it('lets money count that does bring cover back, or that had counted before', () => {
  const suspended = paidOnceOn('2026-10-26', CANCELLED);
  expect(buysNoCover(suspended, { paidOn: '2027-01-10' }, months(2))).toBe(false);
  expect(buysNoCover(suspended, { paidOn: '2027-01-10' }, months(1))).toBe(true);
  expect(buysNoCover(suspended, { paidOn: '2027-01-10', replaces: 'mp-7' }, months(1))).toBe(false);
});

it.each([
  ['2026-12-26', 'Tiene cobertura hasta el 31/01/2027 inclusive.'],
  ['2026-11-15', 'Tiene cobertura hasta el 14/01/2027 inclusive.'],
  ['2026-10-26', 'Está sin cobertura desde el 27/12/2026.'],
])('tells someone who paid once on %s and cancels on 05/01: %s', (anchor, said) => {
  expect(describeCoverLeft(paidOnceOn(anchor, CANCELLED).membership.term!, '2027-01-05')).toBe(
    said,
  );
});

it.each([
  ['2026-12-26', null, 1, '2027-01-10', 'El vencimiento queda en el 26/02/2027.'],
  [
    '2026-10-26',
    null,
    1,
    '2027-01-10',
    'No le da cobertura: solo reduce la deuda, porque quedan cuotas vencidas.',
  ],
  [
    '2026-10-26',
    null,
    2,
    '2027-01-10',
    'Tiene cobertura desde el 11/01/2027. El vencimiento queda en el 26/01/2027.',
  ],
  [
    '2026-10-26',
    null,
    1,
    '2026-12-20',
    'El vencimiento queda en el 26/12/2026. Todavía debe la cuota que venció ese día.',
  ],
  [
    '2026-09-26',
    null,
    1,
    '2026-11-20',
    'El vencimiento queda en el 26/11/2026. Aun así, hoy no tiene cobertura.',
  ],
  [
    '2026-10-26',
    CANCELLED,
    3,
    '2027-01-10',
    'Tiene cobertura desde el 11/01/2027. La cobertura llega hasta el 31/01/2027, por la baja.',
  ],
])(
  'tells staff on 10/01 what a payment does: %s, %o, %i months on %s',
  (anchor, ending, count, paidOn, said) => {
    const paying = { termId: 1, periods: months(count), paidOn };
    const cover = coverAfterPayment(paidOnceOn(anchor, ending), paying);
    expect(describeCoverAfter(cover, paidOn, '2027-01-10')).toBe(said);
  },
);
