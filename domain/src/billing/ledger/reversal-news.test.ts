import { expect, test } from 'vitest';
import type { Day } from '../../shared/calendar/days';
import { pesos } from '../../shared/money';
import { FIRST, membershipOf, payment, reversal, termFrom } from '../../testing/histories';
import type { PartialRefunds } from './records';
import { reversalNews } from './reversal-news';

const RENEWAL = payment('2027-02-20');
const MONEY = { amount: pesos(49_000), paidOn: '2027-02-20' } as const;

test.each<[Day, string]>([
  ['2027-02-25', 'Su próxima cuota vence el 28/02/2027.'],
  [
    '2027-03-05',
    'Queda sin pagar la cuota que venció el 28/02/2027. El plazo de gracia mantiene su cobertura hasta el 30/03/2027.',
  ],
  [
    '2027-04-10',
    'Su cobertura está suspendida desde el 10/04/2027. Para recuperarla, pague lo adeudado hasta el 30/05/2027.',
  ],
])('a renewal that is refunded on %s', (day, cover) => {
  const membership = membershipOf([FIRST, RENEWAL, reversal(RENEWAL, day)]);
  expect(reversalNews(MONEY, 'refund', membership, day).paragraphs).toEqual([
    'El pago de $\u00a049.000 del 20/02/2027 fue devuelto, y dejó de contar para su cobertura.',
    cover,
  ]);
});

test('a chargeback of the only payment ends the policy', () => {
  const membership = membershipOf([FIRST, reversal(FIRST, '2027-02-10', 'chargeback')]);
  expect(reversalNews(MONEY, 'chargeback', membership, '2027-02-10').paragraphs).toEqual([
    expect.stringContaining('contracargo'),
    'Su póliza terminó, y hoy no tiene cobertura.',
  ]);
});

test('a member who has cancelled is told what cover is left, and of no debt', () => {
  const terms = [
    termFrom(FIRST.paidOn, { ending: { reason: 'cancellation', endsOn: '2027-03-01' } }),
  ];
  const membership = membershipOf([FIRST, RENEWAL, reversal(RENEWAL, '2027-02-25')], { terms });
  expect(reversalNews(MONEY, 'chargeback', membership, '2027-02-25').paragraphs[1]).toBe(
    'Tiene cobertura hasta el 28/02/2027 inclusive.',
  );
});

test.each(['chargeback', 'refund'] as const)(
  'a %s after a partial refund names only what was left',
  (reason) => {
    const membership = membershipOf([FIRST, reversal(FIRST, '2027-02-10', reason)]);
    const partialRefunds = {
      charged: MONEY.amount,
      parts: [{ amount: pesos(9000) }],
    } as PartialRefunds;
    expect(
      reversalNews({ ...MONEY, partialRefunds }, reason, membership, '2027-02-10').paragraphs[0],
    ).toMatch(/ya le habíamos devuelto \$.9.000\. El resto, \$.40.000, fue/);
  },
);
