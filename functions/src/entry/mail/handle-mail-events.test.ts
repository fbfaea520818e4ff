import { generateKeyPairSync, sign } from 'node:crypto';
import { settings } from '@cobijo/domain/shared/settings';
import { beforeEach, expect, test, vi } from 'vitest';
import type { Context } from '../../platform/context';
import { applyReport } from './apply-report';
import { handleMailEvents } from './handle-mail-events';

vi.mock('./apply-report', () => ({ applyReport: vi.fn() }));
vi.mock('../../platform/log');
beforeEach(() => void vi.mocked(applyReport).mockReset().mockResolvedValue());

const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const KEY = publicKey.export({ type: 'spki', format: 'der' }).toString('base64');
const signed = (body: string) =>
  sign('sha256', Buffer.from(`17${body}`), privateKey).toString('base64');

async function post(body: string, signature = signed(body), sendgridWebhookKey = KEY) {
  const context = { sandboxUrl: null, settings: { ...settings, sendgridWebhookKey } } as Context;
  const headers = {
    'x-twilio-email-event-webhook-timestamp': '17',
    'x-twilio-email-event-webhook-signature': signature,
  };
  return (await handleMailEvents(context, { method: 'POST', headers, rawBody: Buffer.from(body) }))
    .status;
}

const batch = (...events: object[]) =>
  JSON.stringify(events.map((event) => ({ mailId: 'welcome-1', timestamp: 17, ...event })));
const BOUNCE = batch({ event: 'bounce' });

test('only a list that is signed as it came, and of a sane size, is acted on', async () => {
  expect([
    await post(BOUNCE, signed(`${BOUNCE}\r\n`)),
    await post(BOUNCE, ''),
    await post(BOUNCE, 'no es una firma'),
    await post(BOUNCE, signed(BOUNCE), ''),
    await post(BOUNCE.padEnd(1024 * 1024 + 1)),
    await post('{}'),
    await post('[{'),
  ]).toEqual([401, 401, 401, 503, 413, 400, 400]);
  expect(applyReport).not.toHaveBeenCalled();
});

test('each failure in a batch gets its cause, and the rest is passed over', async () => {
  const body = batch(
    { event: 'bounce', type: 'bounce', attempt: '2' },
    { event: 'bounce', type: 'blocked' },
    { event: 'dropped', reason: 'Spam Reporting Address' },
    { event: 'dropped', reason: 'Spam Content' },
    { event: 'spamreport' },
    { event: 'deferred' },
    { event: 'delivered' },
    { event: 'bounce', mailId: undefined },
    { event: 'bounce', mailId: 'a/b/c' },
  );
  expect(await post(body)).toBe(200);
  expect(
    vi.mocked(applyReport).mock.calls.map(([, each]) => [each.cause, each.attempt, each.wasSeen]),
  ).toEqual([
    ['bounce', 2, false],
    ['blocked', 1, false],
    ['spam', 1, false],
    ['dropped', 1, false],
    ['spam', 1, true],
  ]);
});

test('a batch that could not be stored is asked for again', async () => {
  vi.mocked(applyReport).mockRejectedValueOnce(new Error('Unavailable'));
  expect(await post(BOUNCE)).toBe(503);
});
