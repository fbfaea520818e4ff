import { expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import { SAMPLE_AGREEMENT } from './agreement';
import { NO_SETTLEMENT_SETTINGS, type SettlementSettings } from './records';
import { closingDueOn, previewRemittances } from './settlement-of';

const months = {
  '2027-01': { premiums: pesos(-112_000) },
  '2027-02': { refunds: pesos(11_200) },
  '2027-03': { premiums: pesos(-112_000), claims: pesos(5000), 'claims-by-insurer': pesos(-4000) },
};

const previewWith = (settings: Partial<SettlementSettings>, closedThrough: string | null = null) =>
  previewRemittances(
    '2027-03',
    {
      shards: [{ id: '0', schemaVersion: 1, months }],
      settings: { ...NO_SETTLEMENT_SETTINGS, ...settings },
      latest: null,
    },
    closedThrough,
  );

test('a closing shows each open month that it settles, with a negative one carried on', () => {
  const real = { ...SAMPLE_AGREEMENT, share: 1000, isSample: false, from: '2027-03' };
  expect(previewWith({ agreements: [real] })).toEqual({
    months: [
      { month: '2027-01', amount: pesos(92_000), isSample: true },
      { month: '2027-02', amount: 0, isSample: true },
      { month: '2027-03', amount: pesos(112_000 - 10_000 - 1000 - 9200), isSample: false },
    ],
    isFirst: true,
  });
});

test('months settled elsewhere are left out, and the next is still the first', () => {
  expect(previewWith({ settledElsewhereThrough: '2027-02' }, '2027-01')).toEqual({
    months: [{ month: '2027-03', amount: pesos(91_000), isSample: true }],
    isFirst: true,
  });
});

test('a closed month whose settlement is still being made counts only for its balance', () => {
  expect(previewWith({}, '2027-02')).toEqual({
    months: [{ month: '2027-03', amount: pesos(81_800), isSample: true }],
    isFirst: false,
  });
});

test.each<[Partial<SettlementSettings>, string | null]>([
  [{}, '2027-01-15'],
  [{ agreements: [{ ...SAMPLE_AGREEMENT, from: '2026-12', daysToRemit: 40 }] }, '2027-02-09'],
  [{ settledElsewhereThrough: '2026-12' }, '2027-02-15'],
  [{ settledElsewhereThrough: '2027-01' }, null],
])('open months must be closed by the day of their first remittance: %#', (settings, day) => {
  const openMonths = ['2026-12', '2027-01'];
  expect(closingDueOn(openMonths, { ...NO_SETTLEMENT_SETTINGS, ...settings })).toBe(day);
});
