import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DEMO_ACCOUNTS } from '../demo/accounts';
import { SANDBOX_SECRETS } from '../sandbox/credentials';
import { scanBundle } from './scan-bundle';
import { INVENTED_SENDGRID_KEY, PRODUCTION_SETTINGS } from './test-settings';

const SHELL = { MERCADOPAGO_WEBHOOK_SECRET: 'a-value-with-no-shape' };

function scan(code: string | null) {
  const folder = mkdtempSync(join(tmpdir(), 'cobijo-bundle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'assets'));
  if (code !== null) writeFileSync(join(folder, 'assets/app.js'), `const value=\`${code}\`;`);
  return scanBundle(folder, 'web', SHELL);
}

test.each([
  ['a SendGrid key', INVENTED_SENDGRID_KEY],
  [
    'a Mercado Pago access token',
    ['APP_USR', '1'.repeat(16), '010127', 'f'.repeat(32), 7].join('-'),
  ],
  ['a private key', ['-----BEGIN', 'PRIVATE KEY-----'].join(' ')],
  ['the value of MERCADOPAGO_WEBHOOK_SECRET', SHELL.MERCADOPAGO_WEBHOOK_SECRET],
  ["a sandbox's credential", SANDBOX_SECRETS.SENDGRID_API_KEY],
  ['a demo account', DEMO_ACCOUNTS.admin],
  ['an emulator address', '{"host":"127.0.0.1","auth":9099}'],
  ['an emulator address', 'http://localhost:5055'],
  ['the demo clock', 'demo/clock'],
])('finds %s, and does not repeat it', (what, code) => {
  const findings = scan(code);
  expect(findings).toMatchObject([{ subject: 'web/assets/app.js', fault: `holds ${what}` }]);
  expect(JSON.stringify(findings)).not.toContain(code);
});

test('passes the public settings', () => {
  expect(scan(`${JSON.stringify(PRODUCTION_SETTINGS)} http://localhost`)).toEqual([]);
});

test('does not pass a build that is not there', () => {
  expect(() => scan(null)).toThrow('nothing to scan');
});
