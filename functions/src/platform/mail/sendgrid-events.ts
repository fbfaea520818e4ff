import { verify } from 'node:crypto';
import type { Undelivered } from '@cobijo/domain/registry/mail/records';
import { number, object, string } from 'yup';
import type { Context } from '../context';

/** SendGrid's word that an attempt which it accepted did not end well. */
export interface DeliveryReport {
  mailId: string;
  attempt: number;
  cause: Undelivered;
  /** A spam report, unlike the drops that follow it, shows that the message arrived. */
  wasSeen: boolean;
  /** In epoch milliseconds, to the second. */
  happenedAt: number;
}

/** Null when the owner has not set the webhook up. The sandbox makes a key each time it starts. */
export async function eventKeyOf({ sandboxUrl, settings }: Context): Promise<string | null> {
  if (sandboxUrl) return (await fetch(`${sandboxUrl}/mail-events/key`)).text();
  return settings.sendgridWebhookKey?.length ? settings.sendgridWebhookKey : null;
}

/** There is no age limit: SendGrid retries for a day, and a replay changes nothing. */
export const isSignedWith = (key: string, body: Buffer, timestamp: string, signature: string) =>
  verify(
    'sha256',
    Buffer.concat([Buffer.from(timestamp), body]),
    { key: Buffer.from(key, 'base64'), format: 'der', type: 'spki' },
    Buffer.from(signature, 'base64'),
  );

const eventSchema = object({
  event: string().required(),
  type: string().nullable(),
  reason: string().nullable(),
  timestamp: number().required(),
  mailId: string()
    .required()
    .matches(/^[^/]{3,500}$/),
  // Messages sent by release 1.0.0 do not carry it.
  attempt: number().default(1),
}).required();

const DROP_CAUSES = new Map<unknown, Undelivered>([
  ['Bounced Address', 'bounce'],
  ['Invalid', 'bounce'],
  ['Spam Reporting Address', 'spam'],
]);

function causeOf(event: string, type: unknown, reason: unknown): Undelivered | null {
  if (event === 'bounce') return type === 'blocked' || type === 'expired' ? 'blocked' : 'bounce';
  if (event === 'dropped') return DROP_CAUSES.get(reason) ?? 'dropped';
  return event === 'spamreport' ? 'spam' : null;
}

/** Keeps neither the address nor the server's words, which quote it. Other senders' events are left out. */
export const reportsIn = (events: unknown[]): DeliveryReport[] =>
  events.flatMap((each) => {
    if (!eventSchema.isValidSync(each)) return [];
    const { event, type, reason, timestamp, mailId, attempt } = eventSchema.cast(each);
    const cause = causeOf(event, type, reason);
    return cause
      ? [{ mailId, attempt, cause, wasSeen: event === 'spamreport', happenedAt: timestamp * 1000 }]
      : [];
  });
