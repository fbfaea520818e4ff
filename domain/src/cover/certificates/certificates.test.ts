import { expect, it } from 'vitest';
import { canDownloadCertificate, coveredDaysIn } from './certificates';
import { ANCHOR, FIRST, membershipOf, months, payment } from '../../testing/histories';

it('certifies only the covered days of a month', () => {
  const back = membershipOf([FIRST, payment('2027-04-10', months(2))]);
  expect(coveredDaysIn(back, '2026-12')).toEqual([]);
  expect(coveredDaysIn(back, '2027-01')).toEqual([{ from: ANCHOR, through: ANCHOR }]);
  expect(coveredDaysIn(back, '2027-03')).toEqual([{ from: '2027-03-01', through: '2027-03-30' }]);
  expect(coveredDaysIn(back, '2027-04')).toEqual([{ from: '2027-04-11', through: '2027-04-30' }]);
});

it.each([
  ['this month, when active', '2027-01', ANCHOR, true],
  ['this month, in grace', '2027-03', '2027-03-30', true],
  ['this month, when suspended', '2027-03', '2027-03-31', false],
  ['a covered past month, after a lapse', '2027-03', '2027-08-01', true],
  ['an uncovered past month', '2027-04', '2027-08-01', false],
  ['a month that has not begun', '2027-02', ANCHOR, false],
])('decides on the download of %s', (_, month, today, allowed) => {
  expect(canDownloadCertificate(membershipOf([FIRST]), month, today)).toBe(allowed);
});
