import { expect, test } from 'vitest';
import { endsSession, firstValidSecond } from './session-end';

test.each([
  { endedAtMs: 100_000, signedInAt: 99, isEnded: true },
  { endedAtMs: 100_000, signedInAt: 100, isEnded: true },
  { endedAtMs: 100_999, signedInAt: 100, isEnded: true },
  { endedAtMs: 100_000, signedInAt: 101, isEnded: false },
  { endedAtMs: 100_999, signedInAt: 101, isEnded: false },
])(
  'an end at $endedAtMs ms and a sign-in in second $signedInAt: ended is $isEnded',
  ({ endedAtMs, signedInAt, isEnded }) => {
    expect(endsSession({ validFrom: firstValidSecond(endedAtMs) }, signedInAt)).toBe(isEnded);
  },
);
