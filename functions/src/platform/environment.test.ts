import { settings } from '@cobijo/domain/shared/settings';
import { expect, test } from 'vitest';
import { readEnvironment } from './environment';

const local = {
  GCLOUD_PROJECT: 'demo-cobijo',
  FIRESTORE_EMULATOR_HOST: '127.0.0.1:8080',
  COBIJO_SANDBOX_URL: 'http://127.0.0.1:5055',
  COBIJO_SITE_URL: 'http://127.0.0.1:5050',
};

test('the emulators use the sandbox', () => {
  expect(readEnvironment(local)).toMatchObject({
    sandboxUrl: local.COBIJO_SANDBOX_URL,
    siteUrl: local.COBIJO_SITE_URL,
  });
});

test('a deployed project ignores the local variables', () => {
  const deployed = { ...local, GCLOUD_PROJECT: 'cobijo-prod', FIRESTORE_EMULATOR_HOST: undefined };
  expect(readEnvironment(deployed)).toMatchObject({ sandboxUrl: null, siteUrl: settings.siteUrl });
});

test.each([undefined, 'http://sandbox.example.com:5055'])(
  'the emulators never reach a real provider (sandbox: %s)',
  (url) => {
    expect(readEnvironment({ ...local, COBIJO_SANDBOX_URL: url })).toMatchObject({
      sandboxUrl: 'http://127.0.0.1:5055',
    });
  },
);

test('an empty secret is refused', () => {
  expect(() => readEnvironment({ RECAPTCHA_SECRET: ' ' }).secret('RECAPTCHA_SECRET')).toThrow(
    'is not set',
  );
});
