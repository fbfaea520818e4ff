import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { verifyCaptcha } from '@cobijo/functions/platform/captcha';
import type { Context } from '@cobijo/functions/platform/context';
import { logFailure } from '@cobijo/functions/platform/log';
import express from 'express';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CAPTCHA_TOKEN_PREFIX, SANDBOX_SECRETS } from './credentials';
import { Faults } from './faults';
import { recaptchaRoutes } from './recaptcha';

vi.mock('@cobijo/functions/platform/log');

async function verifyWith(recaptcha: string, token = `${CAPTCHA_TOKEN_PREFIX}1`) {
  vi.mocked(logFailure).mockClear();
  const faults = new Faults();
  faults.set({ recaptcha });
  const server = express().use(recaptchaRoutes(faults)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const context: Partial<Context> = {
    sandboxUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    secret: (name) => SANDBOX_SECRETS[name],
    providerLimits: { timeoutMs: 10_000, retryDelayMs: 0 },
  };
  return verifyCaptcha(context as Context, token);
}

test.each([
  ['bad-secret', 'invalid-input-secret'],
  ['over-quota', 'Over Enterprise free quota'],
  ['down', '503'],
])('%s is logged and worded as our failure', async (fault, cause) => {
  await expect(verifyWith(fault)).rejects.toThrow('por un problema nuestro');
  expect(String(vi.mocked(logFailure).mock.calls[0]?.[1])).toContain(cause);
});

test("a token that is no good is the visitor's to renew, and is not logged", async () => {
  await expect(verifyWith('normal', 'old')).rejects.toThrow('No soy un robot');
  expect(logFailure).not.toHaveBeenCalled();
});
