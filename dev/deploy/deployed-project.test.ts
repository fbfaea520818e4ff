import { dayOf } from '@cobijo/domain/shared/calendar/days';
import { settings } from '@cobijo/domain/shared/settings';
import { verifyCaptcha } from '@cobijo/functions/platform/captcha';
import { businessDay } from '@cobijo/functions/platform/clock';
import type { Context } from '@cobijo/functions/platform/context';
import { readEnvironment, SECRET_NAMES } from '@cobijo/functions/platform/environment';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { stackVariables } from '../launcher/environment';
import { demo } from '../launcher/profiles';
import { CAPTCHA_TOKEN_PREFIX, SANDBOX_SECRETS } from '../sandbox/credentials';
import { Stage } from '../stage/stage';

const LOCAL = { ...stackVariables(demo), ...SANDBOX_SECRETS };
const MOVED_TO = '2099-01-01';

/** In a database where someone has moved the demo clock. */
function contextWith(variables: NodeJS.ProcessEnv) {
  const db = { doc: () => ({ get: () => ({ data: () => ({ today: MOVED_TO }) }) }) };
  return { ...readEnvironment(variables), db, settings } as unknown as Context;
}

afterEach(() => vi.unstubAllGlobals());

test('the emulators follow the demo clock, and take the demo scenario', async () => {
  expect(await businessDay(contextWith(LOCAL))).toBe(MOVED_TO);
  expect(new Stage(contextWith(LOCAL)).services.sandboxUrl).toBe(LOCAL.COBIJO_SANDBOX_URL);
});

describe.each([
  ['a real project with every local variable set', { GCLOUD_PROJECT: 'cobijo-inventado' }],
  ['a demo project with no emulator', { FIRESTORE_EMULATOR_HOST: undefined }],
])('%s', (_name, change) => {
  const variables = { ...LOCAL, ...change };

  test('ignores the demo clock', async () => {
    const now = new Date();
    expect(await businessDay(contextWith(variables), now)).toBe(dayOf(now));
  });

  test('has no sandbox, and links to the real site', () => {
    expect(contextWith(variables)).toMatchObject({ sandboxUrl: null, siteUrl: settings.siteUrl });
  });

  test("leaves the sandbox's captcha token for Google to judge", async () => {
    const asked = vi.fn(() => Response.json({ success: false }));
    vi.stubGlobal('fetch', asked);
    const context = contextWith({ ...variables, RECAPTCHA_SECRET: 'invented' });

    await expect(verifyCaptcha(context, `${CAPTCHA_TOKEN_PREFIX}1`)).rejects.toMatchObject({
      code: 'forbidden',
    });
    expect(asked).toHaveBeenCalledExactlyOnceWith(
      'https://www.google.com/recaptcha/api/siteverify',
      expect.anything(),
    );
  });

  test.each(SECRET_NAMES)("refuses the sandbox's %s", (name) => {
    expect(() => contextWith(variables).secret(name)).toThrow("has the sandbox's value");
  });

  test('refuses the stage, which alone makes the demo accounts', () => {
    expect(() => new Stage(contextWith(variables))).toThrow('only on the local emulators');
  });
});
