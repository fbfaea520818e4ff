import { expect, test } from 'vitest';
import { endingStepsFor, isMadeNeedlessBy } from './ending-steps';
import type { Effect, EndingKind } from './records';

const endsOn = '2027-03-01';
const ENDS: Effect = { kind: 'ends', endsOn, refund: 0 };

test.each<[EndingKind, Effect, object]>([
  ['cancellation', ENDS, { ending: { reason: 'cancellation', endsOn } }],
  ['withdrawal', ENDS, { ending: { reason: 'withdrawal', endsOn }, refundsCards: true }],
  ['withdrawal', { kind: 'late', lastDay: null }, {}],
  ['withdrawal', { kind: 'in-review' }, { stopsDebit: true }],
  ['cancellation', { kind: 'no-cover' }, { stopsDebit: true, closesOrder: true }],
  ['cancellation', { kind: 'already-ended', endsOn }, { stopsDebit: true, closesOrder: true }],
])('a %s with the effect %j does only %j', (kind, effect, expected) => {
  const steps = Object.entries(endingStepsFor(kind, effect)).filter(([, step]) => step);
  expect(Object.fromEntries(steps)).toEqual(expected);
});

test.each([
  ['another', 'cancellation', '2027-02-10', true],
  ['another', 'cancellation', '2027-02-11', true],
  ['another', 'cancellation', '2027-02-09', false],
  ['another', 'withdrawal', '2027-02-10', false],
  ['this', 'cancellation', '2027-02-10', false],
] as const)('a cancellation of 10 February makes %s %s of %s needless: %s', (...row) => {
  const [id, kind, requestedOn, expected] = row;
  const done = { id: 'this', kind: 'cancellation', requestedOn: '2027-02-10' } as const;
  expect(isMadeNeedlessBy({ id, kind, requestedOn }, done)).toBe(expected);
});
