import { setTimeout } from 'node:timers/promises';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import type { Notice } from '@cobijo/domain/billing/cards/records';
import { WebhookSignatureValidator } from 'mercadopago';
import type { Context } from '../../../platform/context';
import { logFailure, logRefusal } from '../../../platform/log';
import { followUnsignedNotice } from './follow-unsigned-notice';
import { applyNotice, recordNotice } from './notices';

/** The provider waits 22 s for an answer. */
const APPLY_WITHIN_MS = 18_000;

const PAYMENT_ID = /^[1-9]\d{0,17}$/;

const KINDS = new Map<unknown, Notice['kind']>([
  ['payment', 'payment'],
  ['subscription_preapproval', 'subscription'],
  ['subscription_authorized_payment', 'instalment'],
  ['topic_chargebacks_wh', 'chargeback'],
]);

export interface WebhookRequest {
  method: string;
  query: Record<string, unknown>;
  headers: Record<string, string | string[] | undefined>;
  body?: unknown;
}

const answer = (status: number, result: string) => ({ status, body: { result } });
const asText = (value: unknown) => (typeof value === 'string' ? value : undefined);

/**
 * The provider's documents and its sender disagree on the id's case, so both are tried. There is no
 * age limit: `ts` comes in seconds or milliseconds, and a replay only makes us fetch the truth again.
 */
function isSigned(secret: string, { headers }: WebhookRequest, id: string | undefined): boolean {
  const [xSignature, xRequestId] = [headers['x-signature'], headers['x-request-id']];
  return [id, id?.toLowerCase()].some((dataId) => {
    try {
      WebhookSignatureValidator.validate({ xSignature, xRequestId, dataId, secret });
      return true;
    } catch {
      return false;
    }
  });
}

async function waitInTime(work: Promise<void>, ids: Record<string, string>): Promise<void> {
  const waiting = new AbortController();
  const applied = work.catch((error: unknown) => {
    logFailure('notice', error, ids);
  });
  await Promise.race([applied, setTimeout(APPLY_WITHIN_MS, null, { signal: waiting.signal })]);
  waiting.abort();
}

/** Once a notice is recorded the answer is 200, since a job retries whatever is not applied now. */
export async function handleWebhook(context: Context, request: WebhookRequest) {
  const { method, query } = request;
  if (method !== 'POST') return answer(405, 'method not allowed');
  const id = asText(query['data.id']);
  // The old IPN kind cannot be verified. It is acknowledged so that it stops, and never acted on.
  if (id === undefined && query.topic) return answer(200, 'ignored');
  const kind = KINDS.get(query.type ?? (request.body as { type?: unknown } | undefined)?.type);
  if (!request.headers['x-signature'] && kind === 'payment' && id && PAYMENT_ID.test(id)) {
    await waitInTime(followUnsignedNotice(context, id), { paymentId: id });
    // The same whatever was found, so that a stranger learns nothing of a payment.
    return answer(401, 'wrong signature');
  }
  if (!isSigned(context.secret('MERCADOPAGO_WEBHOOK_SECRET'), request, id)) {
    logRefusal('webhook', 'wrong signature');
    return answer(401, 'wrong signature');
  }
  if (!kind || !id || !ID_PATTERN.test(id)) return answer(200, 'ignored');

  const notice = await recordNotice(context, kind, id).catch((error: unknown) => {
    logFailure('webhook', error);
    return null;
  });
  if (!notice) return answer(503, 'not recorded');
  await waitInTime(applyNotice(context, notice), { noticeId: notice.id });
  return answer(200, 'recorded');
}
