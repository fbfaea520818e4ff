import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pesos, sumOf } from '../../shared/money';
import { holds } from '../../testing/fuzz';
import { agreementFor, SAMPLE_AGREEMENT, SHARE_BASES } from './agreement';
import { remittanceLines, splitLines } from './lines';
import { settle, splitPremio, type SettlementFigures } from './settle';

const takings = { collected: pesos(122_000), returned: pesos(10_000), claimsPaid: pesos(30_000) };

test('the net is the premio less our share and the claims that we paid', () => {
  expect(settle(takings, SAMPLE_AGREEMENT, null)).toMatchObject({
    premio: pesos(112_000),
    split: { prima: pesos(100_000), taxes: pesos(10_000), fees: pesos(1000), stamps: pesos(1000) },
    share: pesos(20_000),
    net: pesos(62_000),
  });
  const onPremio = { ...SAMPLE_AGREEMENT, shareBase: 'premio' } as const;
  expect(settle(takings, onPremio, null).share).toBe(pesos(22_400));
});

test('only a negative net is carried forward', () => {
  expect(settle(takings, SAMPLE_AGREEMENT, { net: pesos(5000) }).net).toBe(pesos(62_000));
  expect(settle(takings, SAMPLE_AGREEMENT, { net: pesos(-70_000) }).net).toBe(pesos(-8000));
});

test('a month of refunds alone gives back exactly what the same takings gave', () => {
  const { prima, taxes, fees, stamps } = splitPremio(52_199_019, SAMPLE_AGREEMENT);
  expect(Object.values(splitPremio(-52_199_019, SAMPLE_AGREEMENT))).toEqual(
    [prima, taxes, fees, stamps].map((part) => 0 - part),
  );
});

test('an agreement holds from its month, and the samples until the first', () => {
  const real = { ...SAMPLE_AGREEMENT, isSample: false };
  const list = [
    { ...real, from: '2027-02', share: 1 },
    { ...real, from: '2027-05', share: 2 },
  ];
  const shares = ['2027-01', '2027-02', '2027-04', '2027-05'].map(
    (month) => agreementFor(list, month).share,
  );
  expect(shares).toEqual([SAMPLE_AGREEMENT.share, 1, 1, 2]);
});

test('every line adds up to the centavo, and over the months nothing is lost or remitted twice', () => {
  const [amount, rate] = [fc.integer({ min: 0, max: 2e13 }), fc.nat(10_000)];
  const month = fc.record({
    takings: fc.record({ collected: amount, returned: amount, claimsPaid: amount }),
    rates: fc.record({ share: rate, taxes: rate, fees: rate, stamps: rate }),
    shareBase: fc.constantFrom(...SHARE_BASES),
  });
  holds(fc.array(month, { minLength: 1, maxLength: 6 }), (months) => {
    const settled: SettlementFigures[] = [];
    for (const { takings, rates, shareBase } of months)
      settled.push(
        settle(takings, { ...SAMPLE_AGREEMENT, ...rates, shareBase }, settled.at(-1) ?? null),
      );
    for (const lines of settled.flatMap((each) => [remittanceLines(each), splitLines(each)])) {
      let sum = 0;
      for (const line of lines) {
        expect(Number.isSafeInteger(line.amount)).toBe(true);
        if (line.isTotal) expect(line.amount).toBe(sum);
        else sum += line.amount;
      }
    }
    const remitted = sumOf(settled.map(({ net }) => Math.max(net, 0)));
    const owed = sumOf(settled.map(({ premio, share, claimsPaid }) => premio - share - claimsPaid));
    expect(remitted + Math.min(settled.at(-1)!.net, 0)).toBe(owed);
  });
});
