import { expect, test } from 'vitest';
import base from '../../firebase.json';
import { productionConfig } from './production-config';
import { PRODUCTION_SETTINGS } from './test-settings';

const config = productionConfig(base, PRODUCTION_SETTINGS, { web: 'w', functions: 'f' });
const text = JSON.stringify(config);

test("pages may call the functions of the settings' project and region, and no others", () => {
  expect(text.match(/https:\/\/\S+\.cloudfunctions\.net/g)).toEqual([
    'https://europe-west1-cobijo-inventado.cloudfunctions.net',
  ]);
});

test("the database and every rewrite are in the settings' region", () => {
  const regions = config.hosting.rewrites?.flatMap((rewrite) => rewrite.function?.region ?? []);
  expect(new Set(regions)).toEqual(new Set(['europe-west1']));
  expect(config.firestore).toEqual({ ...base.firestore, location: 'europe-west1' });
});

test('it deploys the release, and keeps nothing of the demo', () => {
  expect(config).toMatchObject({
    hosting: { public: 'w' },
    functions: [{ source: 'f', runtime: 'nodejs24' }],
  });
  expect(Object.keys(base).filter((section) => !(section in config))).toEqual(['emulators']);
  expect(text).not.toMatch(/demo-|southamerica|127\.0\.0\.1/);
});

test('pages may reach App Check only when it is on', () => {
  const settings = { ...PRODUCTION_SETTINGS, appCheck: { appId: 'a', siteKey: 'k' } };
  const withIt = JSON.stringify(productionConfig(base, settings, { web: 'w', functions: 'f' }));
  expect(withIt).toMatch(/connect-src[^;]+ https:\/\/content-firebaseappcheck\.googleapis\.com /);
  expect(text).not.toContain('firebaseappcheck');
});
