import { expect, test } from 'vitest';
import { parseInput } from '../../shared/schema/parse';
import { SAMPLE_AGREEMENT } from './agreement';
import { agreementIn, settlementSchemas } from './operations';
import { NO_SETTLEMENT_SETTINGS } from './records';
import { withAgreement, withSettledElsewhere } from './settings-changes';

const TYPED = {
  from: '2027-02',
  share: '12,5',
  shareBase: 'prima',
  taxes: '0',
  fees: '1.25',
  stamps: '2 %',
  daysToRemit: '30',
};
const parse = (changes = {}) =>
  parseInput(settlementSchemas.setAgreement('2027-02-10'), { ...TYPED, ...changes });

test('what an owner types is no sample', () => {
  expect(agreementIn(parse())).toEqual({
    share: 1250,
    shareBase: 'prima',
    taxes: 0,
    fees: 125,
    stamps: 200,
    daysToRemit: 30,
    isSample: false,
  });
});

test.each([
  [{ share: '101' }, 'entre 0 y 100'],
  [{ taxes: '-1' }, 'entre 0 y 100'],
  [{ daysToRemit: '1,5' }, 'número de días'],
  [{ from: '2028-03' }, 'hasta un año'],
  [{ from: '2027-13' }, 'el mes y el año'],
])('%o is refused', (changes, message) => {
  expect(() => parse(changes)).toThrow(message);
});

test('agreements stay in order, one to a month, and none reaches a closed month', () => {
  const settings = ['2027-05', '2027-03', '2027-05'].reduce(
    (each, from, share) => withAgreement(each, from, { ...SAMPLE_AGREEMENT, share }, '2027-02'),
    NO_SETTLEMENT_SETTINGS,
  );
  expect(settings.agreements).toMatchObject([{ from: '2027-03' }, { from: '2027-05', share: 2 }]);
  expect(withAgreement(settings, '2027-05', null, '2027-04').agreements).toHaveLength(1);
  expect(() => withAgreement(settings, '2027-03', null, '2027-03')).toThrow('abril de 2027');
});

test('the months settled elsewhere can grow until one is settled here, and never lose a closed one', () => {
  const marked = { ...NO_SETTLEMENT_SETTINGS, settledElsewhereThrough: '2027-02' };
  const mark = (through: string | null, closedThrough: string) => () =>
    withSettledElsewhere(marked, through, { closedThrough, today: '2027-06-01' });
  expect(mark('2027-04', '2027-02')().settledElsewhereThrough).toBe('2027-04');
  expect(mark(null, '2027-01')).toThrow('ya se cerraron');
  expect(mark('2027-04', '2027-03')).toThrow('no cambia más');
});
