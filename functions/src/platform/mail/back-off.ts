import type { Instant } from '@cobijo/domain/shared/calendar/days';
import type { SendFailure } from './send-failure';

const MINUTE_MS = 60_000;

/** Real minutes to wait after each failed attempt. They add up to about two days. */
const WAITS = [0.5, 2, 5, 15, 30, 60, 120, 240, 480, 480, 480, 480, 480];

/** A provider's word on when to come back is followed up to here. */
const LONGEST_PAUSE_MS = 24 * 60 * MINUTE_MS;

/** When to try again after `attempts` have failed, or null to give up. */
export function nextAttemptAfter(
  attempts: number,
  failure: SendFailure,
  now: Date,
): Instant | null {
  const minutes = WAITS[attempts - 1];
  if (failure.isPermanent || minutes === undefined) return null;
  const pause = Math.min(failure.notBefore - now.getTime(), LONGEST_PAUSE_MS);
  return new Date(now.getTime() + Math.max(minutes * MINUTE_MS, pause)).toISOString();
}
