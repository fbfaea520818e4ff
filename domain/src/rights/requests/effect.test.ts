import { describe, expect, it } from 'vitest';
import type { Day } from '../../shared/calendar/days';
import {
  membershipOf,
  opening,
  payment,
  period,
  reversal,
  termFrom,
} from '../../testing/histories';
import type { Ending, LedgerMovement } from '../../membership/types';
import { pesos, sumOf } from '../../shared/money';
import type { LedgerEntry } from '../../billing/ledger/records';
import type { ClaimSummary } from '../../people/members/claim-summary';
import { effectOf } from './effect';
import type { EndingKind } from './records';
import { describeEffect } from './wording';

const BOUGHT = '2027-05-15';
const MONTH = payment(BOUGHT);
const YEAR = payment(BOUGHT, [period('annual')]);

interface Case {
  ledger?: LedgerMovement[];
  ending?: Ending;
  today?: Day;
  inReview?: boolean;
  acceptsLate?: boolean;
  claims?: ClaimSummary[];
}

function judge(kind: EndingKind, requestedOn: Day, facts: Case = {}) {
  const { ledger = [MONTH], ending = null, inReview = false, today = requestedOn } = facts;
  const terms = ledger.length > 0 ? [termFrom(BOUGHT, { ending })] : [];
  const priced = ledger.map((each) => ({
    ...each,
    amount: sumOf(each.periods.map(({ price }) => price)),
  }));
  return effectOf(
    { kind, requestedOn },
    {
      membership: membershipOf(ledger, { terms, inReview }),
      ledger: priced as LedgerEntry[],
      today,
      decreed: [],
      acceptsLate: facts.acceptsLate,
      claims: facts.claims,
    },
  );
}

const ends = (endsOn: Day, refund: number) => ({ kind: 'ends', endsOn, refund: pesos(refund) });

describe('a withdrawal', () => {
  it('is in time on the business day after a tenth day that is a holiday, and late on the next', () => {
    expect(judge('withdrawal', '2027-05-26')).toEqual(ends('2027-05-26', 49_000));
    expect(judge('withdrawal', '2027-05-27')).toEqual({ kind: 'late', lastDay: '2027-05-26' });
  });

  it.each([
    ['reported', BOUGHT, 'claimed'],
    ['paid', BOUGHT, 'claimed'],
    ['rejected', BOUGHT, 'claimed'],
    ['withdrawn', BOUGHT, 'ends'],
    ['paid', '2026-03-01', 'ends'],
  ] as const)('after a %s claim of %s: %s', (status, reportedOn, kind) => {
    const claims = [{ status, reportedOn } as ClaimSummary];
    expect(judge('withdrawal', '2027-05-26', { claims }).kind).toBe(kind);
    expect(judge('cancellation', '2027-05-26', { claims }).kind).toBe('ends');
  });

  it('counts from when it was asked for, however late it is confirmed', () => {
    expect(judge('withdrawal', '2027-05-26', { today: '2027-06-05' })).toEqual(
      ends('2027-05-26', 49_000),
    );
  });

  it('has its ten days from the approval of a transfer', () => {
    const ledger = [{ ...MONTH, recordedAt: '2027-05-21T15:00:00.000Z' }];
    expect(judge('withdrawal', '2027-05-31', { ledger })).toEqual(ends('2027-05-31', 49_000));
    expect(judge('withdrawal', '2027-06-01', { ledger }).kind).toBe('late');
  });

  it('gets no new days from a renewal', () => {
    const ledger = [MONTH, payment('2027-06-14')];
    expect(judge('withdrawal', '2027-06-15', { ledger }).kind).toBe('late');
  });

  it('returns every payment that was not already returned', () => {
    const [second, third] = [payment('2027-05-16'), payment('2027-05-17')];
    const ledger = [MONTH, second, third, reversal(third, '2027-05-18')];
    expect(judge('withdrawal', '2027-05-20', { ledger })).toEqual(ends('2027-05-20', 98_000));
  });

  it('survives a cancellation, and never moves its day back out', () => {
    const ending = { reason: 'renunciation', endsOn: '2027-05-18' } as const;
    expect(judge('withdrawal', '2027-05-20', { ending })).toEqual(ends('2027-05-18', 49_000));
  });

  it('that is late does not tell someone who has cancelled to cancel', () => {
    const ending = { reason: 'cancellation', endsOn: '2027-06-01' } as const;
    const words = describeEffect('withdrawal', judge('withdrawal', '2027-05-28', { ending }));
    expect(words).toContain('se mantiene su baja desde el 01/06/2027');
    expect(words).not.toContain('pida la baja');
  });

  it.each(['withdrawal', 'fraud', 'death'] as const)('does not replace a %s', (reason) => {
    const ending = { reason, endsOn: '2027-05-18' };
    expect(judge('withdrawal', '2027-05-20', { ending }).kind).toBe('already-ended');
  });

  it('is left to an admin for an imported policy, who may grant it late', () => {
    expect(judge('withdrawal', BOUGHT, { ledger: [opening(BOUGHT)] })).toEqual({
      kind: 'late',
      lastDay: null,
    });
    expect(judge('withdrawal', '2027-06-01', { acceptsLate: true })).toEqual(
      ends('2027-06-01', 49_000),
    );
  });
});

describe('a cancellation', () => {
  it('ends cover on the 1st after it was asked for, and returns the days beyond', () => {
    // 15 of the 32 days from 15 May to 15 June.
    const expected = ends('2027-06-01', 22_968.75);
    expect(judge('cancellation', '2027-05-31')).toEqual(expected);
    expect(judge('cancellation', '2027-05-31', { today: '2027-06-03' })).toEqual(expected);
    expect(judge('cancellation', '2027-06-01')).toEqual(ends('2027-07-01', 0));
  });

  it('returns most of a year', () => {
    const effect = judge('cancellation', '2027-05-20', { ledger: [YEAR] });
    expect(effect).toEqual(ends('2027-06-01', (529_200 * 350) / 367));
  });

  it('leaves an earlier ending alone, and has nothing to end after a lapse', () => {
    const ending = { reason: 'cancellation', endsOn: '2027-06-01' } as const;
    expect(judge('cancellation', '2027-05-25', { ending })).toEqual({
      kind: 'already-ended',
      endsOn: '2027-06-01',
    });
    expect(judge('cancellation', '2028-01-10')).toEqual({ kind: 'no-cover' });
  });
});

it.each(['withdrawal', 'cancellation'] as const)(
  'a %s waits for a first payment in review',
  (kind) => {
    expect(judge(kind, BOUGHT, { ledger: [] })).toEqual({ kind: 'no-cover' });
    expect(judge(kind, BOUGHT, { ledger: [], inReview: true })).toEqual({ kind: 'in-review' });
    expect(judge(kind, BOUGHT, { inReview: true }).kind).toBe('ends');
  },
);
