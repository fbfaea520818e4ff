import { collections } from '@cobijo/domain/registry/collections';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays, dayOf } from '@cobijo/domain/shared/calendar/days';
import { deliverMail } from '@cobijo/functions/entry/mail/deliver-mail';
import { contextFor } from '@cobijo/functions/platform/context';
import type { Services } from '@cobijo/functions/platform/services';
import { toQuery } from '@cobijo/functions/platform/store';

const RECENT_DAYS = 5;

/** Empties the scenario's outbox. The last few days' messages are sent, and the rest are history. */
export async function sendRecentMail(services: Services): Promise<void> {
  const context = await contextFor(services, 'system');
  const { db, auth } = services;
  const { docs } = await toQuery(db, queries.dueMail(context.now().toISOString())).get();
  const queued = docs.map((doc) => doc.data() as Mail);
  const isOld = ({ queuedAt }: Mail) => dayOf(queuedAt) < addDays(context.today, -RECENT_DAYS);

  const batch = db.batch();
  for (const { id, content } of queued.filter(isOld)) {
    const closed: Partial<Mail> = { status: 'skipped', nextAttemptAt: null };
    batch.update(db.doc(collections.mail.doc(id)), closed);
    // Their link is in no inbox, so these members count as having followed it.
    if (content.template === 'verify-address')
      await auth.updateUser(content.memberId, { emailVerified: true });
  }
  await batch.commit();
  for (const { id } of queued.filter((mail) => !isOld(mail))) await deliverMail(context, id);
}
