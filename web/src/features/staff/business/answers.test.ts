import type { Figures, MonthFigures } from '@cobijo/domain/business/figures/records';
import { emptyTally } from '@cobijo/domain/business/figures/tally';
import { pesos } from '@cobijo/domain/shared/money';
import { expect, test } from 'vitest';
import {
  arrearsAnswer,
  buyersAnswer,
  claimsAnswer,
  movementsAnswer,
  producersAnswer,
  recurringAnswer,
} from './answers';

/** Twelve empty months, with changes to February and March. */
const monthsWith = (march: Partial<MonthFigures> = {}, february: Partial<MonthFigures> = {}) =>
  emptyTally('2027-03-10', null).months.map((month) => ({
    ...month,
    premiums: 0,
    claims: 0,
    ...{ '2027-02': february, '2027-03': march }[month.month as '2027-02'],
  }));

const plain = (text: string) => text.replaceAll('\u00a0', ' ').replaceAll(' %', '%');
const NOBODY = { count: 0, policies: 0, premiums: 0 };

test('a business with no members is told so, with no division by zero', () => {
  const months = monthsWith();
  const figures = { months, topProducers: [], otherProducers: NOBODY } as unknown as Figures;
  expect([
    recurringAnswer(months),
    movementsAnswer(months),
    arrearsAnswer({}),
    buyersAnswer(months),
    claimsAnswer(months),
    producersAnswer(figures),
  ]).toEqual([
    'Hoy no hay titulares con cobertura.',
    'No hubo altas ni bajas en 12 meses.',
    'Nadie tiene cuotas vencidas.',
    'Nadie se registró en 12 meses.',
    'No se pagaron siniestros en 12 meses.',
    'Ningún productor vendió en 12 meses.',
  ]);
});

test.each([
  [0, 'Por mes, de 2 titulares con cobertura.'],
  [800, 'Por mes, de 2 titulares con cobertura. Es un 12,5% más que a fin de febrero de 2027.'],
  [900, 'Por mes, de 2 titulares con cobertura. Es lo mismo que a fin de febrero de 2027.'],
  [1000, 'Por mes, de 2 titulares con cobertura. Es un 10% menos que a fin de febrero de 2027.'],
])('a recurring premium of 900 after one of %i', (before, answer) => {
  const months = monthsWith(
    { recurring: { holders: 2, amount: 900 } },
    { recurring: { holders: 1, amount: before } },
  );
  expect(plain(recurringAnswer(months))).toBe(answer);
});

test('a shrinking portfolio is said to have lost holders', () => {
  const months = monthsWith(
    { endings: { lapse: 2, cancellation: 1 } },
    { entries: { purchase: 1 } },
  );
  expect(movementsAnswer(months)).toBe(
    'En 12 meses la cartera perdió 2 titulares: 1 alta y 3 bajas.',
  );
});

test('arrears say how many have lost their cover', () => {
  const arrears = {
    'early-grace': { holders: 2, amount: pesos(98_000) },
    suspended: { holders: 1, amount: pesos(98_000) },
  };
  expect(plain(arrearsAnswer(arrears))).toBe(
    '3 titulares deben $ 196.000, y 1 ya pasó los días de gracia.',
  );
});

test.each([
  [5, 'Paga el 40% de quienes se registran. Donde más se detienen es antes de la declaración.'],
  [9, 'Paga el 40% de quienes se registran. Donde más se detienen es antes del pago.'],
])('of 10 buyers, %i declared and 4 paid', (declared, answer) => {
  expect(plain(buyersAnswer(monthsWith({ buyers: { registered: 10, declared, paid: 4 } })))).toBe(
    answer,
  );
});

test('claims are a share of the premiums of all the months', () => {
  const months = monthsWith({ premiums: pesos(100), claims: pesos(150) }, { premiums: pesos(500) });
  expect(plain(claimsAnswer(months))).toBe(
    'En 12 meses se pagaron $ 150 en siniestros: el 25% de los premios.',
  );
});
