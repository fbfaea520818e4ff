import { expect, it } from 'vitest';
import { withPartialRefunds } from '../../billing/ledger/partial-refunds';
import type { LedgerEntry } from '../../billing/ledger/records';
import type { Ending } from '../../membership/types';
import { ANCHOR, FIRST, membershipOf, termFrom } from '../../testing/histories';
import type { MemberRequest, RequestStatus } from './records';
import { revocationProblem, withReturnsSinceOpened } from './revocation';

const CANCELLED: Ending = { reason: 'cancellation', endsOn: '2027-03-01' };
const DEATH_IN_2062: Ending = { reason: 'death', endsOn: '2062-02-10' };
const DEATH: Ending = { reason: 'death', endsOn: '2027-02-05' };
const PARTLY_PAID = {
  status: 'open',
  refund: { amount: 50, settled: 0, provider: 'idle', isPartlyPaid: true },
} as MemberRequest;
const task = (status: RequestStatus, amount: number, settled: number) =>
  ({ status, refund: { amount, settled, provider: 'idle' } }) as MemberRequest;

it.each<[Ending | null, MemberRequest | null, 'admin' | 'member', string, RegExp]>([
  [CANCELLED, null, 'member', '2027-02-28', /^$/],
  [CANCELLED, task('open', 100, 0), 'member', '2027-02-10', /^$/],
  [CANCELLED, task('refused', 100, 100), 'member', '2027-02-10', /^$/],
  [DEATH_IN_2062, null, 'admin', '2027-09-01', /^$/],
  [DEATH_IN_2062, null, 'member', '2027-02-10', /administración/],
  [CANCELLED, null, 'admin', '2027-03-01', /rige desde el 01.03.2027/],
  [CANCELLED, task('done', 100, 100), 'admin', '2027-02-10', /ya se pagó/],
  [CANCELLED, task('open', 50, 100), 'admin', '2027-02-10', /ya se pagó/],
  [CANCELLED, task('refused', 50, 150), 'admin', '2027-02-10', /ya se pagó/],
  [{ ...CANCELLED, endsOn: '2027-06-01' }, null, 'member', '2027-05-31', /ya terminó/],
  [CANCELLED, PARTLY_PAID, 'member', '2027-02-10', /ya se pagó/],
  [CANCELLED, PARTLY_PAID, 'admin', '2027-02-10', /ya se pagó/],
  [DEATH, task('open', 100, 0), 'admin', '2027-09-01', /^$/],
  [{ ...DEATH, reason: 'fraud' }, task('refused', 100, 100), 'admin', '2027-02-10', /^$/],
  [DEATH, task('done', 100, 100), 'admin', '2027-02-10', /ya se pagó/],
  [DEATH, null, 'member', '2027-02-10', /administración/],
  [{ ...DEATH, reason: 'renunciation' }, null, 'admin', '2027-02-10', /rige desde/],
  [null, null, 'admin', '2027-02-10', /ninguna baja/],
])('taking back %o, with the refund %o, by the %s on %s', (ending, refund, by, today, said) => {
  const terms = [termFrom(ANCHOR, { ending })];
  const member = { terms, membership: membershipOf([FIRST], { terms }) };
  expect(revocationProblem(member, refund, by, today) ?? '').toMatch(said);
});

it('a death cannot be corrected once there is a later term', () => {
  const terms = [termFrom(ANCHOR, { ending: DEATH }), termFrom('2027-03-01', { id: 2 })];
  const member = { terms, membership: membershipOf([FIRST]) };
  expect(revocationProblem(member, null, 'admin', '2027-03-02')).toMatch(/póliza posterior/);
});

it.each([
  ['2027-02-09T12:00:00.000Z', undefined],
  ['2027-02-11T12:00:00.000Z', true],
])('a partial refund that release 1.0.0 held at %s has paid the task: %s', (heldAt, isPaid) => {
  const paid = { ...FIRST, id: 'mp-7', amount: 4_900_000 } as LedgerEntry;
  const hold = { id: 'mp-7', reason: 'partial-refund', amount: 4_000_000, heldAt } as const;
  const opened = {
    status: 'open',
    requestedAt: '2027-02-10T12:00:00.000Z',
    refund: { termId: paid.termId },
  } as MemberRequest;
  const ledger = withPartialRefunds([paid], [], [hold]);
  expect(withReturnsSinceOpened(opened, ledger)?.refund?.isPartlyPaid).toBe(isPaid);
});
