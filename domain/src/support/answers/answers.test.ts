import { expect, test } from 'vitest';
import { renewalPromise } from '../../billing/orders/renewal-promise';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import type { Ending, LedgerMovement } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { addDays, type Day } from '../../shared/calendar/days';
import { formatMoney } from '../../shared/money';
import { debited, GIVEN_UP, RETRYING } from '../../testing/debits';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  months,
  payment,
  period,
  reversal,
  termFrom,
} from '../../testing/histories';
import { explainCover } from './cover-answer';
import { debtAnswer } from './debt-answer';
import { waitsLeft } from './waits-left';

const memberOf = (ledger: LedgerMovement[], ending: Ending | null = null, inReview = false) =>
  ({
    debit: null,
    membership: membershipOf(ledger, {
      inReview,
      ...(ending && { terms: [termFrom(ANCHOR, { ending })] }),
    }),
  }) as Member;

const PAID = memberOf([FIRST]);
const REINSTATED = memberOf([FIRST, payment('2027-04-10', months(2))]);
const cancelledFrom = (endsOn: Day) => memberOf([FIRST], { reason: 'cancellation', endsOn });

function debtText(member: Member, today: Day) {
  const { headline, sentences } = debtAnswer(member, LAUNCH_PRICES, today);
  return [`${headline}.`, ...sentences].join(' ').replaceAll('\u00a0', ' ');
}

test.each<[Member, Day, string]>([
  [memberOf([]), ANCHOR, 'Tiene una cuenta, pero no pagó ningún plan.'],
  [memberOf([], null, true), ANCHOR, 'Su pago está en revisión'],
  [PAID, '2027-02-28', 'Está al día'],
  [
    PAID,
    '2027-03-01',
    'venció el 28/02/2027. El plazo de gracia le da cobertura hasta el 30/03/2027',
  ],
  [PAID, '2027-03-31', 'suspendida desde el 31/03/2027, porque debe la cuota que venció el 28/02'],
  [REINSTATED, '2027-04-10', 'se reanuda el 11/04/2027'],
  [PAID, '2027-05-31', 'caducó el 31/05/2027'],
  [cancelledFrom('2027-03-01'), '2027-02-10', '01/03/2027. Tiene cobertura hasta el 28/02/2027'],
  [
    cancelledFrom('2027-05-01'),
    '2027-04-10',
    '31/03/2027 por falta de pago. Baja a pedido, desde el 01/05/2027',
  ],
  [
    memberOf([FIRST, reversal(FIRST, '2027-02-10')]),
    '2027-02-10',
    'Pagos anulados, desde el 10/02',
  ],
])('cover is explained (%#)', ({ membership }, today, words) => {
  expect(explainCover(membership, today)).toContain(words);
});

test.each<[Member, Day, string]>([
  [PAID, '2027-02-10', 'No debe nada. Su próxima cuota es de $ 49.000 y vence el 28/02/2027.'],
  [PAID, '2027-02-28', 'Hoy vencen $ 49.000. Es su próxima cuota.'],
  [
    PAID,
    '2027-03-30',
    'Debe $ 49.000. Es 1 cuota. Para conservar la cobertura tiene tiempo hasta el 30/03/2027: hoy es el último día.',
  ],
  [
    PAID,
    '2027-04-10',
    'Debe $ 98.000. Son 2 cuotas. Para recuperar la cobertura tiene tiempo hasta el 30/05/2027: quedan 50 días. Después del 29/04/2027 se suma otra cuota.',
  ],
  [
    REINSTATED,
    '2027-04-10',
    'No debe nada. Su próxima cuota es de $ 49.000 y vence el 30/04/2027.',
  ],
  [PAID, '2027-05-31', 'No debe nada. Sin una póliza vigente no hay cuotas por pagar.'],
  [
    memberOf([FIRST], null, true),
    '2027-03-10',
    'Pago en revisión. No hace falta que vuelva a pagar. Si se rechaza, debe $ 49.000.',
  ],
])('what is owed (%#)', (member, today, words) => {
  expect(debtText(member, today)).toBe(words);
});

test('on every day the figure is the one in the account, and whoever cancelled has none', () => {
  const leaving = cancelledFrom('2027-05-01');
  const agingOut = memberOf([FIRST], { reason: 'age', endsOn: '2040-01-01' });
  for (let today: Day = ANCHOR; today < '2027-05-31'; today = addDays(today, 1)) {
    const { due } = renewalPromise(PAID, LAUNCH_PRICES, today, [FIRST])!;
    const amount = formatMoney(due.total).replaceAll('\u00a0', ' ');
    expect(debtText(PAID, today)).toContain(amount);
    expect(debtText(agingOut, today)).toContain(amount);
    expect(debtText(leaving, today)).toBe(
      'No debe nada. Tiene una baja, así que no se le pide ningún pago.',
    );
  }
});

test('it says whether the debit will take it', () => {
  expect(debtText(debited([FIRST]), '2027-02-10')).toContain('Se cobra por débito automático');
  expect(debtText(debited([FIRST], RETRYING), '2027-03-01')).toContain('cobro el 02/03/2027');
  expect(debtText(debited([FIRST], GIVEN_UP), '2027-03-15')).toContain('debe pagarlo aparte');
});

test('waits count from the person’s own entry, and stop at their ending', () => {
  const term = PAID.membership.term!;
  const person = { id: 'child', name: 'Mateo', enteredOn: '2027-02-10', endsOn: '2027-05-01' };
  expect(waitsLeft(term, person, '2027-03-01')?.slice(0, 2)).toEqual([
    {
      from: '2027-04-11',
      benefits: ['Enfermedades graves', 'Adicional de drogas oncológicas'],
      comesTooLate: false,
    },
    expect.objectContaining({ from: '2027-05-11', comesTooLate: true }),
  ]);
  expect(waitsLeft(term, person, '2027-12-07')).toEqual([]);
  expect(waitsLeft(term, { ...person, enteredOn: null }, '2027-03-01')).toBeNull();
});

test('a higher limit is waited for too', () => {
  const { term } = membershipOf([FIRST, payment('2027-02-20', [period('monthly', 'plus')])]);
  const veteran = { id: 'holder', name: 'Ana', enteredOn: '2020-01-01', endsOn: null };
  expect(waitsLeft(term!, veteran, '2027-03-05')?.[0]).toMatchObject({
    from: '2027-04-30',
    benefits: [expect.stringMatching(/^Enfermedades graves \(tope de \$/)],
  });
});
