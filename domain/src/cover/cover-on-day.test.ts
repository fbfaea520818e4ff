import { describe, expect, test } from 'vitest';
import { replayMembership } from '../membership/replay';
import { standingOn, stateOn } from '../membership/standing';
import { HOLDER, type Relative } from '../people/members/relative';
import { months, opening, payment, period, reversal, termFrom } from '../testing/histories';
import { coverOn, type HouseholdHistory } from './cover-on-day';

const relative = (changes: Partial<Relative>): Relative => ({
  id: 'partner',
  relation: 'partner',
  firstName: 'Ana',
  lastName: 'Muestra',
  cuil: '27991234561',
  birthDate: '1986-05-05',
  isTotallyDisabled: false,
  termId: 1,
  declarationId: 'declaration',
  requestedAt: '2027-02-05T15:00:00.000Z',
  status: 'approved',
  rejectionReason: null,
  enteredOn: '2027-02-10',
  endsOn: null,
  ageEndTold: null,
  ...changes,
});

const household = (changes: Partial<HouseholdHistory>): HouseholdHistory => ({
  terms: [termFrom('2027-01-31')],
  ledger: [payment('2027-01-31')],
  birthDate: '1985-03-01',
  family: [],
  ...changes,
});

function answerFor(history: HouseholdHistory, personId: string, day: string) {
  const cover = coverOn(history, personId, day);
  return cover.isCovered
    ? `term ${cover.term.id}, ${cover.plan.planId}, entered ${cover.enteredOn}, since ${cover.coveredSince}`
    : cover.reason;
}

describe('a member who lapsed in May and bought Plus in September', () => {
  const history = household({
    terms: [termFrom('2027-01-31'), termFrom('2027-09-15', { id: 2 })],
    ledger: [
      payment('2027-01-31'),
      { ...payment('2027-09-15', [period('monthly', 'plus')]), termId: 2 },
    ],
    family: [
      relative({}),
      relative({ id: 'partner-again', termId: 2, enteredOn: '2027-09-20' }),
      relative({ id: 'child', relation: 'child', cuil: '20991234587', birthDate: '2006-02-15' }),
      relative({ id: 'waiting', cuil: '1', termId: 2, status: 'pending', enteredOn: null }),
    ],
  });

  test.each([
    [HOLDER, '2020-01-01', 'not-entered'],
    [HOLDER, '2027-01-30', 'not-entered'],
    [HOLDER, '2027-01-31', 'term 1, esencial, entered 2027-01-31, since 2027-01-31'],
    [HOLDER, '2027-03-30', 'term 1, esencial, entered 2027-01-31, since 2027-01-31'],
    [HOLDER, '2027-03-31', 'suspended'],
    [HOLDER, '2027-05-30', 'suspended'],
    [HOLDER, '2027-05-31', 'lapsed'],
    [HOLDER, '2027-09-14', 'lapsed'],
    [HOLDER, '2027-09-15', 'term 2, plus, entered 2027-09-15, since 2027-09-15'],
    ['partner', '2027-02-09', 'not-on-policy'],
    ['partner', '2027-02-10', 'term 1, esencial, entered 2027-02-10, since 2027-02-10'],
    ['partner', '2027-04-15', 'suspended'],
    ['partner', '2027-09-19', 'not-on-policy'],
    ['partner', '2027-09-20', 'term 2, plus, entered 2027-09-20, since 2027-09-20'],
    ['partner-again', '2027-03-01', 'term 1, esencial, entered 2027-02-10, since 2027-02-10'],
    ['child', '2027-02-28', 'term 1, esencial, entered 2027-02-10, since 2027-02-10'],
    ['child', '2027-03-01', 'not-on-policy'],
    ['waiting', '2027-09-25', 'not-on-policy'],
    ['nobody', '2027-09-25', 'not-on-policy'],
  ])('%s on %s: %s', (personId, day, answer) => {
    expect(answerFor(history, personId, day)).toBe(answer);
  });

  test.each(['2020-01-01', '2027-07-15', '2027-09-14'])(
    'the latest term says nothing of %s',
    (day) => {
      const membership = replayMembership({ ...history, inReview: false }, '2027-09-20');
      expect([stateOn(membership, day), standingOn(membership, day).state]).toEqual([
        'none',
        'none',
      ]);
    },
  );
});

const second = payment('2027-02-20');
const imported = (enteredOn: string | null) => ({
  terms: [termFrom('2027-02-15', { startsOn: '2027-01-31', enteredOn })],
  ledger: [opening('2027-01-31')],
});

test.each<[string, Partial<HouseholdHistory>, Record<string, string>]>([
  ['someone who never paid', { terms: [], ledger: [] }, { '2027-02-01': 'not-entered' }],
  [
    'a reinstatement leaves its gap, and keeps the entry day',
    { ledger: [payment('2027-01-31'), payment('2027-04-10', months(2))] },
    {
      '2027-04-10': 'suspended',
      '2027-04-11': 'term 1, esencial, entered 2027-01-31, since 2027-04-11',
    },
  ],
  [
    'a change of plan starts with its period',
    { ledger: [payment('2027-01-31'), payment('2027-02-20', [period('monthly', 'plus')])] },
    {
      '2027-02-28': 'term 1, esencial, entered 2027-01-31, since 2027-01-31',
      '2027-03-01': 'term 1, plus, entered 2027-01-31, since 2027-01-31',
    },
  ],
  [
    'a cancellation',
    {
      terms: [termFrom('2027-01-31', { ending: { reason: 'cancellation', endsOn: '2027-03-01' } })],
    },
    {
      '2027-02-28': 'term 1, esencial, entered 2027-01-31, since 2027-01-31',
      '2027-03-01': 'ended',
    },
  ],
  [
    'a reversal changes no earlier day',
    { ledger: [payment('2027-01-31'), second, reversal(second, '2027-04-05')] },
    {
      '2027-04-04': 'term 1, esencial, entered 2027-01-31, since 2027-01-31',
      '2027-04-05': 'suspended',
    },
  ],
  [
    'an imported member',
    imported('2024-06-01'),
    {
      '2024-05-31': 'not-entered',
      '2024-06-01': 'before-import',
      '2027-01-31': 'term 1, esencial, entered 2024-06-01, since 2027-01-31',
    },
  ],
  [
    'an imported member with no entry day',
    imported(null),
    {
      '2020-01-01': 'before-import',
      '2027-01-31': 'term 1, esencial, entered null, since 2027-01-31',
    },
  ],
])('%s', (_, changes, answers) => {
  const days = Object.keys(answers);
  const given = days.map((day) => [day, answerFor(household(changes), HOLDER, day)]);
  expect(Object.fromEntries(given)).toEqual(answers);
});
