import { runningTerm } from '../../membership/standing';
import type { Membership } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import { debitOf } from './debit-of';
import { debitOutlook } from './debit-outlook';
import { isFinallyDeclined, latestTried, type Instalment } from './instalments';
import { owesPremiumOf } from './missed-premiums';
import type { Subscription } from './records';

export interface DebitMessage {
  /** The instalment or the subscription that it is about. Each is told of only once. */
  about: string;
  content:
    | { template: 'debit-retrying' | 'debit-failed'; detail: string }
    | { template: 'debit-stopped' | 'debit-stop-confirmed' | 'debit-paused' | 'debit-resumed' };
}

interface Sync {
  before: Subscription;
  after: Subscription;
  instalments: Instalment[];
}

function stillOwes({ debitOn }: Instalment, membership: Membership, today: Day): boolean {
  const term = runningTerm(membership, today);
  if (membership.inReview) return false;
  return !term || (debitOn ? owesPremiumOf(term, debitOn) : term.chargeDate <= today);
}

function aboutDecline(
  { after, instalments }: Sync,
  membership: Membership,
  today: Day,
): DebitMessage[] {
  const last = latestTried(instalments);
  if (last?.payment?.status !== 'rejected' || !stillOwes(last, membership, today)) return [];
  const { detail } = last.payment;
  if (isFinallyDeclined(last))
    return [{ about: last.id, content: { template: 'debit-failed', detail } }];
  if (!after.isRetrying || after.stopReason) return [];
  // The first decline is told, and so is the first after which the retry comes too late.
  const outlook = debitOutlook({ debit: debitOf(after), membership }, today);
  const about = outlook && outlook.timing !== 'in-time' ? `${last.id}-late` : last.id;
  return [{ about, content: { template: 'debit-retrying', detail } }];
}

function aboutPause({ before, after }: Sync): DebitMessage[] {
  if (after.stopReason || after.status === before.status) return [];
  const about = `${after.id}-${after.pauses ?? 0}`;
  if (after.status === 'paused') return [{ about, content: { template: 'debit-paused' } }];
  const isResumed = before.status === 'paused' && after.status === 'authorized';
  return isResumed ? [{ about, content: { template: 'debit-resumed' } }] : [];
}

/** What a member must be told after their subscription was fetched from the provider. */
export function debitMessagesFor(sync: Sync, membership: Membership, today: Day): DebitMessage[] {
  const { before, after } = sync;
  const hasStopped =
    ['authorized', 'paused'].includes(before.status) && after.status === 'cancelled';
  // These members have nothing to pay. They only hear the end of a cancellation that was pending.
  if (after.stopReason === 'unneeded' || runningTerm(membership, today)?.ending) {
    const wasAwaited = hasStopped && after.wasStopDelayed;
    return wasAwaited ? [{ about: after.id, content: { template: 'debit-stop-confirmed' } }] : [];
  }
  const messages = [...aboutDecline(sync, membership, today), ...aboutPause(sync)];
  if (hasStopped) messages.push({ about: after.id, content: { template: 'debit-stopped' } });
  return messages;
}
