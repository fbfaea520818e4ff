import { expect, test } from 'vitest';
import { withRivalsInDoubt } from './rivals';
import type { Match, MatchStatus } from './types';

const linkTo = (paymentId: string, verdict: MatchStatus, daysApart = 0): Match => ({
  verdict,
  reason: '',
  holder: null,
  use: { kind: 'link', key: `link:${paymentId}`, summary: '', doubt: null, daysApart },
  outcome: null,
  isHeld: false,
});

test.each<[string, Match[], MatchStatus[]]>([
  [
    'the nearest of two links to one payment keeps it',
    [linkTo('a', 'hand-approved', 2), linkTo('a', 'hand-approved')],
    ['likely', 'hand-approved'],
  ],
  [
    'a link waits while a doubtful row may be that payment, since its own money would be lost',
    [linkTo('a', 'likely', 1), linkTo('a', 'hand-approved')],
    ['likely', 'likely'],
  ],
  [
    'a doubt about another payment changes nothing',
    [linkTo('b', 'likely'), linkTo('a', 'hand-approved')],
    ['likely', 'hand-approved'],
  ],
])('%s', (_, matches, verdicts) => {
  const entries = withRivalsInDoubt(matches.map((match, at) => ({ line: at + 1, match })));
  expect(entries.map(({ match }) => match.verdict)).toEqual(verdicts);
});
