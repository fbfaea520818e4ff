import { expect, test } from 'vitest';
import settings from '../../../settings.json';
import * as profiles from '../profiles';
import { allowOrigins, localFirebaseConfig } from './firebase-config';

test.each([
  ["connect-src 'self'; img-src 'self'", "connect-src 'self' O; img-src 'self'"],
  ["frame-src 'none'; form-action 'self';", "frame-src O; form-action 'self' O"],
  [
    "default-src 'self'",
    "default-src 'self'; connect-src 'self' O; frame-src 'self' O; script-src 'self' O",
  ],
  ["frame-ancestors 'none'", "frame-ancestors 'none'"],
])('the policy %s becomes %s', (policy, expected) => {
  expect(allowOrigins(policy, ['O'])).toBe(expected);
});

test("the local configuration has the profile's ports and build, and the settings' region", () => {
  const hosting = {
    rewrites: [{ function: { functionId: 'files', region: 'elsewhere' } }],
    headers: [{ headers: [{ key: 'Content-Security-Policy', value: "connect-src 'self'" }] }],
  };

  const config = localFirebaseConfig({ hosting }, profiles.test);

  expect(config.hosting.public).toBe('.local/test/web');
  expect(config.hosting.rewrites?.[0]?.function?.region).toBe(settings.region);
  expect(config.hosting.headers?.[0]?.headers[0]?.value).toContain('http://127.0.0.1:15055');
  expect(config.emulators.firestore).toEqual({
    host: '127.0.0.1',
    port: 18080,
    websocketPort: 19150,
  });
});

test('stacks that may run side by side share no port', () => {
  const { dev, secondTest, throwaway } = profiles;
  const ports = [dev, profiles.test, secondTest, throwaway].flatMap((profile) => [
    ...new Set(Object.values(profile.ports)),
  ]);
  expect(new Set(ports).size).toBe(ports.length);
});
