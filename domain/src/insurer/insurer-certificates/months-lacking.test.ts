import { expect, it } from 'vitest';
import type { Membership } from '../../membership/types';
import { monthsLackingUpload } from './months-lacking';

const lacking = (intervals: string[], insurerCertificates = {}) => {
  const covered = intervals.map((each) => ({ from: each.slice(0, 10), through: each.slice(11) }));
  const membership = { covered, term: null } as Membership;
  return monthsLackingUpload({ membership, insurerCertificates });
};

it('lists each covered month once, but for those that have a file', () => {
  const intervals = ['2026-12-31 2027-02-10', '2027-02-20 2027-03-30'];
  expect(lacking(intervals)).toEqual(['2026-12', '2027-01', '2027-02', '2027-03']);
  expect(lacking(intervals, { '2027-01': 'x' })).toEqual(['2026-12', '2027-02', '2027-03']);
});

it('leaves out a month whose cover ran out before its first business day', () => {
  expect(lacking(['2026-12-01 2027-01-03'])).toEqual(['2026-12']);
  expect(lacking(['2026-12-01 2027-01-04'])).toEqual(['2026-12', '2027-01']);
});
