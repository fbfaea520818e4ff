import { runningTerm } from '../../membership/standing';
import type { Membership } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import { finalDeclineOf, type Instalment } from './instalments';
import type { Subscription } from './records';

export interface DebitMessage {
  /** The id of the instalment or the subscription that it is about. Each is told of only once. */
  about: string;
  content: { template: 'debit-failed'; detail: string } | { template: 'debit-stopped' };
}

/** What a member must be told after their subscription was fetched from the provider. */
export function debitMessagesFor(
  sync: { before: Subscription; after: Subscription; instalments: Instalment[] },
  membership: Membership,
  today: Day,
): DebitMessage[] {
  const { before, after, instalments } = sync;
  const term = runningTerm(membership, today);
  // Both messages say how to pay, and these members have nothing to pay.
  if (after.stopReason === 'unneeded' || term?.ending) return [];

  const messages: DebitMessage[] = [];
  const declined = finalDeclineOf(instalments);
  const stillOwes = !membership.inReview && (!term || term.chargeDate <= today);
  if (declined && stillOwes) {
    const detail = declined.payment?.detail ?? '';
    messages.push({ about: declined.id, content: { template: 'debit-failed', detail } });
  }
  if (before.status === 'authorized' && ['paused', 'cancelled'].includes(after.status))
    messages.push({ about: after.id, content: { template: 'debit-stopped' } });
  return messages;
}
