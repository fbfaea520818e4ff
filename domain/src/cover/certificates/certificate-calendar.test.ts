import { expect, it } from 'vitest';
import { earnsCertificate, firstCoveredDay, nextCertificateDay } from './certificate-calendar';
import { FIRST, membershipOf, months, payment, termFrom } from '../../testing/histories';

const paidOnce = membershipOf([FIRST]);
const reinstated = membershipOf([FIRST, payment('2027-04-10', months(2))]);

it('opens a month on its first business day, which a decree can move', () => {
  expect(earnsCertificate(paidOnce, '2027-03', '2027-02-28', [])).toBe(false);
  expect(earnsCertificate(paidOnce, '2027-03', '2027-03-01', [])).toBe(true);
  expect(earnsCertificate(paidOnce, '2027-03', '2027-03-01', ['2027-03-01'])).toBe(false);
  expect(earnsCertificate(paidOnce, '2027-03', '2027-03-02', ['2027-03-01'])).toBe(true);
});

it('gives a month to whoever is covered later in it', () => {
  expect(earnsCertificate(paidOnce, '2027-04', '2027-04-10', [])).toBe(false);
  expect(earnsCertificate(reinstated, '2027-04', '2027-04-10', [])).toBe(true);
});

it('gives none for cover that ran out before the first business day', () => {
  const earnsMay = (anchor: string) =>
    earnsCertificate(
      membershipOf([payment(anchor)], { terms: [termFrom(anchor)] }),
      '2027-05',
      '2027-05-20',
      [],
    );
  // Grace ends on Sunday 2 May, and on Monday 3 May.
  expect([earnsMay('2027-03-02'), earnsMay('2027-03-03')]).toEqual([false, true]);
});

it('finds the next covered day across a gap', () => {
  expect(firstCoveredDay(reinstated, '2027-03-30')).toBe('2027-03-30');
  expect(firstCoveredDay(reinstated, '2027-03-31')).toBe('2027-04-11');
  expect(firstCoveredDay(paidOnce, '2027-03-31')).toBeNull();
});

it.each([
  ['2027-04', '2027-04-20', '2027-05-03'],
  ['2027-04', '2027-05-01', '2027-05-03'],
  ['2027-04', '2027-05-10', '2027-05-10'],
  ['2026-12', '2026-12-31', '2027-01-04'],
  [null, '2027-05-01', '2027-05-03'],
])('after %s, on %s, expects the next certificate on %s', (latestMonth, today, expected) => {
  expect(nextCertificateDay(latestMonth, today, [])).toBe(expected);
});
