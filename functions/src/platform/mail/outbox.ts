import { collections } from '@cobijo/domain/registry/collections';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { isSuperseded } from '@cobijo/domain/registry/mail/undelivered';
import type { Instant } from '@cobijo/domain/shared/calendar/days';
import type { Timestamp } from 'firebase-admin/firestore';
import type { Context } from '../context';
import { codeOf } from '../log';
import { refreshWork } from '../refresh-work';
import { altersWork } from '../work-items';
import { nextAttemptAfter } from './back-off';
import { SendFailure } from './send-failure';

/** Far longer than an attempt takes. If its process dies, the message is due again after this. */
export const LEASE_MS = 5 * 60_000;
/** Firestore's codes for a record that was deleted, or changed, since it was read. */
const OUT_OF_DATE: unknown[] = [5, 9];

export const isBeingSent = ({ leasedUntil }: Mail, at: Instant) =>
  !!leasedUntil && leasedUntil > at;

/** The message with an attempt begun. Nobody else takes it until it is settled or the lease runs out. */
export function withLease(mail: Mail, at: Instant): Mail {
  const until = new Date(Date.parse(at) + LEASE_MS).toISOString();
  return { ...mail, attempts: mail.attempts + 1, leasedUntil: until, nextAttemptAt: until };
}

/** When each message that `reviseMail` gave was written, so that its next revision need not read it. */
const writtenAt = new WeakMap<Mail, Timestamp>();

async function lastKnown(context: Context, id: string, held?: Mail) {
  const version = held && writtenAt.get(held);
  if (version) return { mail: held, version };
  const snapshot = await context.db.doc(collections.mail.doc(id)).get();
  return { mail: snapshot.data() as Mail | undefined, version: snapshot.updateTime };
}

/**
 * Writes what `revise` gives, unless the message changed since it was read; then it asks again. The
 * trigger and the job often reach a message together, and with locks each would wait on the other.
 */
async function reviseMail(
  context: Context,
  id: string,
  revise: (mail: Mail, at: Instant) => Mail | null,
  held?: Mail,
): Promise<Mail | null> {
  const doc = context.db.doc(collections.mail.doc(id));
  const { mail, version } = await lastKnown(context, id, held);
  const revised = mail && revise(mail, context.now().toISOString());
  // What is held may be out of date, and only a write would find that out.
  if (!revised) return mail && mail === held ? reviseMail(context, id, revise) : null;
  try {
    const { writeTime } = await doc.update({ ...revised }, { lastUpdateTime: version });
    writtenAt.set(revised, writeTime);
  } catch (error) {
    if (!OUT_OF_DATE.includes(codeOf(error))) throw error;
    return reviseMail(context, id, revise);
  }
  if (altersWork(doc.path, mail, revised)) await refreshWork(context, doc.path);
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
  function revise(mail: Mail, at: Instant) {
    found = mail;
    const isOvertaken = mail.attempts !== leased.attempts && outcome !== 'sent';
    // SendGrid's report on this very attempt can come first.
    if (mail.undelivered || isSuperseded(mail, leased.attempts)) return null;
    return isOvertaken || mail.status === 'sent' ? null : after(mail, outcome, at);
  }
  return (await reviseMail(context, leased.id, revise, leased)) ?? found;
}
