import { collections } from '@cobijo/domain/registry/collections';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { isSuperseded } from '@cobijo/domain/registry/mail/undelivered';
import type { Instant } from '@cobijo/domain/shared/calendar/days';
import type { Context } from '../context';
import { codeOf } from '../log';
import { refreshWork } from '../refresh-work';
import { altersWork } from '../work-items';
import { nextAttemptAfter } from './back-off';
import { SendFailure } from './send-failure';

/** Far longer than an attempt takes. If its process dies, the message is due again after this. */
export const LEASE_MS = 5 * 60_000;
const CHANGED_MEANWHILE = 9;

export const isBeingSent = ({ leasedUntil }: Mail, at: Instant) =>
  !!leasedUntil && leasedUntil > at;

/** The message with an attempt begun. Nobody else takes it until it is settled or the lease runs out. */
export function withLease(mail: Mail, at: Instant): Mail {
  const until = new Date(Date.parse(at) + LEASE_MS).toISOString();
  return { ...mail, attempts: mail.attempts + 1, leasedUntil: until, nextAttemptAt: until };
}

/**
 * Writes what `revise` gives, unless the message changed since it was read; then it asks again. The
 * trigger and the job often reach a message together, and with locks each would wait on the other.
 */
async function reviseMail(
  context: Context,
  id: string,
  revise: (mail: Mail, at: Instant) => Mail | null,
): Promise<Mail | null> {
  const doc = context.db.doc(collections.mail.doc(id));
  const snapshot = await doc.get();
  const revised = snapshot.exists
    ? revise(snapshot.data() as Mail, context.now().toISOString())
    : null;
  try {
    if (revised) await doc.update({ ...revised }, { lastUpdateTime: snapshot.updateTime });
  } catch (error) {
    if (codeOf(error) !== CHANGED_MEANWHILE) throw error;
    return reviseMail(context, id, revise);
  }
  if (revised && altersWork(doc.path, snapshot.data() as Mail, revised))
    await refreshWork(context, doc.path);
  return revised;
}

/** Of all who ask for a due message at once, one gets it. */
export const claimIfDue = (context: Context, mailId: string): Promise<Mail | null> =>
  reviseMail(context, mailId, (mail, at) => {
    if (!mail.nextAttemptAt) return null;
    // A new message is due even if the machine that queued it had its clock a little ahead.
    return mail.attempts === 0 || mail.nextAttemptAt <= at ? withLease(mail, at) : null;
  });

export type DeliveryOutcome = 'sent' | 'skipped' | SendFailure;

function after(mail: Mail, outcome: DeliveryOutcome, at: Instant): Mail {
  const released = { ...mail, leasedUntil: null, nextAttemptAt: null };
  if (!(outcome instanceof SendFailure))
    return { ...released, status: outcome, sentAt: outcome === 'sent' ? at : null };
  const nextAttemptAt = nextAttemptAfter(mail, outcome, new Date(at));
  const status = nextAttemptAt ? 'retrying' : 'failed';
  return { ...released, status, nextAttemptAt, lastError: outcome.message };
}

/** Ends an attempt. One that outlived its lease may still report a success, but nothing else. */
export async function settle(
  context: Context,
  leased: Mail,
  outcome: DeliveryOutcome,
): Promise<Mail> {
  let found = leased;
  const settled = await reviseMail(context, leased.id, (mail, at) => {
    found = mail;
    const isOvertaken = mail.attempts !== leased.attempts && outcome !== 'sent';
    // SendGrid's report on this very attempt can come first.
    if (mail.undelivered || isSuperseded(mail, leased.attempts)) return null;
    return isOvertaken || mail.status === 'sent' ? null : after(mail, outcome, at);
  });
  return settled ?? found;
}
