import type { Mail } from '@cobijo/domain/registry/mail/records';
import type { Instant } from '@cobijo/domain/shared/calendar/days';
import type { SendFailure } from './send-failure';

const MINUTE_MS = 60_000;

/** Real minutes to wait after each failed attempt. They add up to about two days. */
const WAITS = [0.5, 2, 5, 15, 30, 60, 120, 240, 480, 480, 480, 480, 480];

/** An outage can end at any moment, so its waits stop growing. The job bounds the calls meanwhile. */
const LONGEST_OUTAGE_WAIT = 5;
const OUTAGE_PATIENCE_MS = 48 * 60 * MINUTE_MS;

/** A provider's word on when to come back is followed up to here. */
const LONGEST_PAUSE_MS = 24 * 60 * MINUTE_MS;

type Tried = Pick<Mail, 'attempts' | 'queuedAt' | 'requeued'>;

function minutesToWait({ attempts, queuedAt, requeued }: Tried, failure: SendFailure, now: Date) {
  const minutes = WAITS[attempts - (requeued?.attempts ?? 0) - 1];
  if (failure.kind !== 'service') return failure.kind === 'message' ? undefined : minutes;
  if (minutes !== undefined) return Math.min(minutes, LONGEST_OUTAGE_WAIT);
  const waited = now.getTime() - Date.parse(requeued?.at ?? queuedAt);
  return waited < OUTAGE_PATIENCE_MS ? LONGEST_OUTAGE_WAIT : undefined;
}

/** When to try a message again after its latest attempt has failed, or null to give up. */
export function nextAttemptAfter(mail: Tried, failure: SendFailure, now: Date): Instant | null {
  const minutes = minutesToWait(mail, failure, now);
  if (minutes === undefined) return null;
  const pause = Math.min(failure.notBefore - now.getTime(), LONGEST_PAUSE_MS);
  return new Date(now.getTime() + Math.max(minutes * MINUTE_MS, pause)).toISOString();
}
