import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stateOn } from '../../membership/standing';
import type { Membership, LedgerMovement } from '../../membership/types';
import type { Debit } from '../../people/members/debit';
import { addDays, addMonths, type Day } from '../../shared/calendar/days';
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
import { nextCheckDay, reminderOn } from './reminders';

type Subject = Parameters<typeof reminderOn>[0];

const daysFromAnchor = (count: number) =>
  Array.from({ length: count }, (_, index) => addDays(ANCHOR, index));

const debitOn = (nextDebitOn: Day | null, changes: Partial<Debit> = {}): Debit => ({
  subscriptionId: 'subscription-1',
  status: 'authorized',
  url: '',
  payerEmail: 'ana@example.com',
  planId: 'esencial',
  amount: 4_900_000,
  nextDebitOn,
  isRetrying: false,
  ...changes,
});

/** Each message with the first day on which it is true. */
function messages(membership: Membership, debit: Debit | null = null): string[] {
  const seen = new Set<string>();
  return daysFromAnchor(500).flatMap((day) => {
    const reminder = reminderOn({ membership, debit }, day);
    if (!reminder || seen.has(reminder.key)) return [];
    seen.add(reminder.key);
    return `${day} ${reminder.kind}`;
  });
}

const LOSING_COVER = [
  '2027-03-26 grace-ending',
  '2027-03-31 suspended',
  '2027-05-24 last-chance',
  '2027-05-31 lapsed',
];
const UNPAID = ['2027-02-27 renewal', '2027-03-01 overdue', ...LOSING_COVER];

describe('the reminders of someone who stops paying', () => {
  const monthly = membershipOf([FIRST]);

  it('run from the eve of the charge date to the lapse', () => {
    expect(messages(monthly)).toEqual(UNPAID);
  });

  it('start 30 days ahead on an annual plan', () => {
    expect(messages(membershipOf([payment(ANCHOR, [period('annual')])])).slice(0, 3)).toEqual([
      '2028-01-01 annual-renewal',
      '2028-01-30 renewal',
      '2028-02-01 overdue',
    ]);
  });

  it('announce a debit instead, and give it three days before calling anyone overdue', () => {
    expect(messages(monthly, debitOn('2027-02-28'))).toEqual([
      '2027-02-27 debit',
      '2027-03-04 overdue',
      ...LOSING_COVER,
    ]);
  });

  it('warn of losing cover even while a debit is being retried', () => {
    expect(messages(monthly, debitOn('2027-03-31', { isRetrying: true }))).toEqual(LOSING_COVER);
  });

  it.each(['pending', 'paused', 'cancelled'] as const)('ignore a %s debit', (status) => {
    expect(messages(monthly, debitOn('2027-02-28', { status }))).toEqual(UNPAID);
  });

  it('are held back by a review, and stopped by an ending', () => {
    const ending = { reason: 'cancellation', endsOn: '2027-03-01' } as const;
    expect(messages(membershipOf([FIRST], { inReview: true }))).toEqual([]);
    expect(messages(membershipOf([FIRST], { terms: [termFrom(ANCHOR, { ending })] }))).toEqual([]);
  });

  it('say nothing on the day that the arrears are paid', () => {
    const membership = membershipOf([FIRST, payment('2027-04-10', months(2))]);
    expect(stateOn(membership, '2027-04-10')).toBe('suspended');
    expect(reminderOn({ membership, debit: null }, '2027-04-10')).toBeNull();
  });
});

describe('the next check', () => {
  const member = { membership: membershipOf([FIRST]), debit: null, lastReminder: null };

  it('is the next turning day, or today while a message is owed', () => {
    expect(nextCheckDay(member, ANCHOR)).toBe('2027-02-27');
    expect(nextCheckDay(member, '2027-03-10')).toBe('2027-03-10');
  });

  it('is never, before a first payment or once a lapse has been told', () => {
    const lastReminder = reminderOn(member, '2027-06-01')?.key ?? null;
    expect(nextCheckDay({ ...member, lastReminder }, '2027-06-01')).toBeNull();
    expect(nextCheckDay({ ...member, membership: membershipOf([]) }, ANCHOR)).toBeNull();
  });

  const happening = fc.record({
    after: fc.noBias(fc.integer({ min: 1, max: 70 })),
    kind: fc.constantFrom(
      'month',
      'month',
      'months',
      'year',
      'refund',
      'review',
      'debit',
      'debit',
      'end',
    ),
    offset: fc.noBias(fc.integer({ min: -6, max: 12 })),
    status: fc.constantFrom('authorized', 'authorized', 'paused'),
    isRetrying: fc.boolean(),
  });
  type Happening = typeof happening extends fc.Arbitrary<infer Value> ? Value : never;

  /** The member as saved on each day on which something happens to them. */
  function savesOf(happenings: Happening[]): Map<Day, Subject> {
    const ledger: LedgerMovement[] = [FIRST];
    const bought = { month: months(1), months: months(3), year: [period('annual')] };
    let [day, term] = [ANCHOR, termFrom(ANCHOR)];
    let subject: Subject = { membership: membershipOf(ledger), debit: null };
    const saves = new Map([[day, subject]]);
    for (const { after, kind, offset, ...changes } of happenings) {
      day = addDays(day, after);
      let { debit } = subject;
      const chargeDate = subject.membership.term?.chargeDate ?? day;
      const inReview = kind === 'review';
      if (kind === 'debit')
        debit = debitOn(offset === 12 ? null : addDays(chargeDate, offset), changes);
      else if (kind === 'end')
        term = { ...term, ending: { reason: 'cancellation', endsOn: addMonths(day, 1) } };
      else if (kind === 'refund')
        ledger.push(reversal(ledger.findLast((each) => each.kind === 'payment') ?? FIRST, day));
      else if (kind !== 'review') ledger.push(payment(day, bought[kind]));
      subject = { membership: membershipOf(ledger, { terms: [term], inReview }), debit };
      saves.set(day, subject);
    }
    return saves;
  }

  /** What a job sends and stores, when it looks every day or only on the days that it noted. */
  function follow(saves: Map<Day, Subject>, looksDaily: boolean) {
    const [sent, states]: [string[], string[]] = [[], []];
    let subject: Subject = member;
    let lastReminder: string | null = null;
    let due = null as Day | null;
    let state = '';
    for (const day of daysFromAnchor(900)) {
      const save = () => {
        state = stateOn(subject.membership, day);
        due = nextCheckDay({ ...subject, lastReminder }, day);
      };
      subject = saves.get(day) ?? subject;
      if (saves.has(day)) save();
      if (looksDaily || due === day) {
        const key = reminderOn(subject, day)?.key;
        if (key && key !== lastReminder) sent.push(`${day} ${(lastReminder = key)}`);
        save();
      }
      states.push(state);
    }
    return { sent, states };
  }

  it('misses no message and no change of state that looking every day would find', () => {
    const kinds = new Set<string | undefined>();
    const property = fc.property(fc.array(happening, { maxLength: 6 }), (happenings) => {
      const saves = savesOf(happenings);
      const daily = follow(saves, true);
      expect(follow(saves, false)).toEqual(daily);
      for (const line of daily.sent) kinds.add(/ 1-(\D+)-/.exec(line)?.[1]);
    });
    fc.assert(property, { seed: 20270131, numRuns: 100 });
    expect(kinds.size).toBe(8);
  });
});
