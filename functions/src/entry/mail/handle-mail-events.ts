import type { Context } from '../../platform/context';
import { logFailure, logRefusal } from '../../platform/log';
import { eventKeyOf, isSignedWith, reportsIn } from '../../platform/mail/sendgrid-events';
import { applyReport } from './apply-report';

const MAX_BYTES = 1024 * 1024;
const REPORTS_AT_ONCE = 4;

interface EventRequest {
  method: string;
  headers: Record<string, string | string[] | undefined>;
  rawBody?: Buffer;
}

const answer = (status: number, result: string) => ({ status, body: { result } });

function refuse(status: number, cause: string) {
  logRefusal('mail-events', cause);
  return answer(status, cause);
}

function listIn(body: Buffer): unknown[] | null {
  try {
    const value: unknown = JSON.parse(body.toString());
    return Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

/** SendGrid's Event Webhook. It repeats a batch for a day until the answer is 2xx. */
export async function handleMailEvents(context: Context, request: EventRequest) {
  const { method, headers, rawBody = Buffer.alloc(0) } = request;
  if (method !== 'POST') return answer(405, 'method not allowed');
  if (rawBody.length > MAX_BYTES) return refuse(413, 'over 1 MB');
  const key = await eventKeyOf(context);
  if (!key) return refuse(503, 'sendgridWebhookKey is not set');
  const header = (name: string) => String(headers[`x-twilio-email-event-webhook-${name}`] ?? '');
  if (!isSignedWith(key, rawBody, header('timestamp'), header('signature')))
    return refuse(401, 'wrong signature');
  const events = listIn(rawBody);
  if (!events) return refuse(400, 'not a list of events');

  const reports = reportsIn(events).values();
  let failures = 0;
  const work = async () => {
    for (const report of reports) {
      await applyReport(context, report).catch((error: unknown) => {
        failures++;
        logFailure('mail-events', error, { mailId: report.mailId });
      });
    }
  };
  await Promise.all(Array.from({ length: REPORTS_AT_ONCE }, work));
  return failures > 0 ? answer(503, 'not recorded') : answer(200, 'recorded');
}
