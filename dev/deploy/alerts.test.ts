import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { deliverMail } from '@cobijo/functions/entry/mail/deliver-mail';
import { handleMailEvents } from '@cobijo/functions/entry/mail/handle-mail-events';
import { handleWebhook } from '@cobijo/functions/features/billing/cards/handle-webhook';
import type { Context } from '@cobijo/functions/platform/context';
import { beforeEach, expect, test, vi } from 'vitest';
import { fromRoot } from '../launcher/paths';

const { entries, outage } = vi.hoisted(() => ({
  entries: [] as Record<string, unknown>[],
  outage: () => Promise.reject(new Error('It is down')),
}));

vi.mock('firebase-functions/logger', () => ({
  write: (entry: Record<string, unknown>) => entries.push(entry),
}));
vi.mock('@cobijo/functions/platform/mail/outbox', () => ({
  claimIfDue: (_context: unknown, id: string) => ({ id, content: { template: 'welcome' } }),
  settle: () => ({ status: 'retrying' }),
}));
vi.mock('@cobijo/functions/entry/mail/write-letter', () => ({ writeLetter: outage }));
vi.mock('@cobijo/functions/features/billing/cards/sync-payment', () => ({ syncPayment: outage }));

const SECRET = 'invented';

/** Its database takes writes, unless `create` says otherwise, and cannot be queried. */
const contextWith = (create: () => unknown = vi.fn()) =>
  ({
    today: '2027-01-31',
    now: () => new Date(),
    secret: () => SECRET,
    settings: {},
    db: { doc: () => ({ create, set: vi.fn() }) },
  }) as unknown as Context;

function notify(context: Context, secret: string) {
  const signature = createHmac('sha256', secret).update('id:7;ts:1;').digest('hex');
  const headers = { 'x-signature': `ts=1,v1=${signature}` };
  return handleWebhook(context, {
    method: 'POST',
    query: { 'data.id': '7', type: 'payment' },
    headers,
  });
}

/** The alerts of docs/deploy.md that the log would raise, for filters on what our code writes. */
function alertsRaised() {
  const rows = readFileSync(fromRoot('docs/deploy.md'), 'utf8').matchAll(
    /^\| (.+?) +\| `jsonPayload\.(\w+)(:\*|=.+?)`/gm,
  );
  return [...rows]
    .filter(([, , field = '', wanted = '']) =>
      entries.some(
        (entry) => field in entry && (wanted === ':*' || wanted.includes(`"${entry[field]}"`)),
      ),
    )
    .map(([, alert]) => alert);
}

beforeEach(() => {
  entries.length = 0;
});

test.each([
  ['Job failed', 'ERROR', () => runNamedJob(contextWith(), 'certificates')],
  ['Mail not sent', 'ERROR', () => deliverMail(contextWith(), 'mail-1')],
  ['Webhook failed', 'ERROR', () => notify(contextWith(outage), SECRET)],
  ['Webhook failed', 'ERROR', () => notify(contextWith(), SECRET)],
  ['Webhook signature', 'WARNING', () => notify(contextWith(), 'another')],
  [
    'Bounces not heard',
    'WARNING',
    () => handleMailEvents(contextWith(), { method: 'POST', headers: {} }),
  ],
])('the documented filter for "%s" matches what is logged (%#)', async (alert, severity, fail) => {
  await fail();
  expect(alertsRaised()).toEqual([alert]);
  expect(entries[0]).toMatchObject({ severity });
});
