import { expect, test } from 'vitest';
import { nextAttemptAfter } from './back-off';
import { sendFailureOf } from './send-failure';

const now = new Date('2027-01-31T12:00:00.000Z');
const tried = (attempts: number, queuedAt = now.toISOString()) => ({ attempts, queuedAt });
const answer = (code: number, response = {}) => sendFailureOf({ code, response });
const limitedUntil = (reset: string) => answer(429, { headers: { 'x-ratelimit-reset': reset } });

test('only a message that SendGrid will never take is given up at once', () => {
  const givenUp = [400, 401, 403, 413, 429, 500, 503].filter(
    (code) => !nextAttemptAfter(tried(1), answer(code), now),
  );
  expect(givenUp).toEqual([400, 413]);
});

test('an outage is tried every five minutes for two days, and a resend starts over', () => {
  const old = tried(500, '2027-01-29T12:00:00.000Z');
  const requeued = { at: now.toISOString(), attempts: 499 };
  expect(
    [tried(9), tried(500), old, { ...old, requeued }].map((mail) =>
      nextAttemptAfter(mail, answer(503), now),
    ),
  ).toEqual([
    '2027-01-31T12:05:00.000Z',
    '2027-01-31T12:05:00.000Z',
    null,
    '2027-01-31T12:00:30.000Z',
  ]);
});

test('a rate limit is waited out, for a day at most', () => {
  const inSeconds = (seconds: number) => limitedUntil(String(now.getTime() / 1000 + seconds));
  expect(nextAttemptAfter(tried(1), inSeconds(600), now)).toBe('2027-01-31T12:10:00.000Z');
  expect(nextAttemptAfter(tried(1), inSeconds(1e9), now)).toBe('2027-02-01T12:00:00.000Z');
  expect(nextAttemptAfter(tried(1), limitedUntil('soon'), now)).toBe('2027-01-31T12:00:30.000Z');
});

test('a cause keeps no address, link or key', () => {
  const errors = [{ message: 'Bad ana@example.com at https://example.com/?oobCode=1' }];
  expect(answer(400, { body: { errors } }).message).toBe(
    'SendGrid rechazó el mensaje (400: Bad … at …).',
  );
  const refused = { code: 'ECONNREFUSED', config: { headers: { Authorization: 'Bearer SG.key' } } };
  const failure = sendFailureOf(refused);
  expect(failure.message).toBe('Falló la conexión con SendGrid (ECONNREFUSED).');
  expect(JSON.stringify(failure)).not.toContain('SG.key');
});
