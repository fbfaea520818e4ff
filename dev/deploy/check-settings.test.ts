import { settings } from '@cobijo/domain/shared/settings';
import { expect, test } from 'vitest';
import { checkContent } from './check-content';
import { Faults } from '../sandbox/faults';
import { EventWebhook } from '../sandbox/sendgrid/event-webhook';
import { checkSettings, remarksOnSettings } from './check-settings';
import { SETTING_RULES } from './setting-rules';
import { INVENTED_SENDGRID_KEY, PRODUCTION_SETTINGS } from './test-settings';

const sendgridWebhookKey = new EventWebhook(new Faults(), '').publicKey;

function findingsWith(name: string, value: unknown) {
  const changed: Record<string, unknown> = structuredClone(PRODUCTION_SETTINGS);
  const [first = '', second] = name.split('.');
  changed[first] = second ? { ...(changed[first] as object), [second]: value } : value;
  return checkSettings(changed);
}

test('settings with real values pass', () => {
  expect(checkSettings(PRODUCTION_SETTINGS)).toEqual([]);
});

test.runIf(settings.siteUrl.includes('example.com'))('every shipped sample is named', () => {
  const named = checkSettings(settings).map(({ subject }) => subject);
  expect(Object.keys(SETTING_RULES).filter((name) => !named.includes(name))).toEqual([
    'brand',
    'productTag',
    'region',
    'legacyApi.birthDateKey',
    'company.supportHours',
    'links.consumerDefence',
    'links.adhesionContract',
  ]);
});

test('an empty file has everything missing, each with its remedy', () => {
  const findings = checkSettings({});
  expect(findings).toHaveLength(Object.keys(SETTING_RULES).length + 1);
  for (const { remedy } of findings) expect(remedy).toMatch(/^[A-Z].+\.$/);
});

test.each([
  ['siteUrl', 'http://cobijo.com.ar', 'not an HTTPS address'],
  ['siteUrl', 'cobijo.com.ar', 'not an HTTPS address'],
  ['siteUrl', 'https://cobijo.com.ar/', 'more than the host name'],
  ['siteUrl', 'https://localhost:5050', 'not a public address'],
  ['siteUrl', 'https://cobijo.example.com', 'still a sample'],
  ['region', 'nam5', 'not a Google Cloud region'],
  ['firebase.apiKey', 'my-key', 'not a Firebase API key'],
  ['firebase.storageBucket', 'other-project.appspot.com', 'default bucket'],
  ['recaptchaSiteKey', 'demo-site-key', 'still a sample'],
  ['recaptchaSiteKey', '6LeIxAcTAAAAA'.padEnd(40, 'x'), 'test key'],
  ['bankAccount.cbu', '9980001199000000123452', 'wrong check digit'],
  ['bankAccount.cbu', '9980001899000000123451', 'wrong check digit'],
  ['bankAccount.cbu', '99800011 99000000123451', 'spaces or dashes'],
  ['bankAccount.cbu', '998000199900000012345', 'not 22 digits'],
  ['bankAccount.cbu', '9990001899000000123451', 'still a sample'],
  ['bankAccount.cbu', 9.98e21, 'text between quotes'],
  ['bankAccount.alias', 'con espacio', '6 to 20'],
  ['company.cuit', '30-99000101-1', 'wrong check digit'],
  ['company.legalName', ' ', 'is empty'],
  ['emails.sender', 'avisos', 'not an e-mail address'],
  ['emails.sender', 'cobijo@gmail.com', 'cannot authenticate'],
  ['emails.claims', undefined, 'is missing'],
  ['links.chat', 'www.cobijo.com.ar/chat', 'not an HTTPS address'],
  ['legacyApi.allowedOrigins', ['https://cobijo.com.ar', '*'], 'an item that is not an HTTPS'],
  ['legacyApi.allowedOrigins', 'https://cobijo.com.ar', 'must be a list'],
  ['legacyApi.enabled', 'false', 'neither true nor false'],
  ['neutralLoginErrors', 'false', 'neither true nor false'],
])('%s cannot be %j', (subject, value, fault) => {
  expect(findingsWith(subject, value)).toMatchObject([
    { subject, fault: expect.stringContaining(fault) },
  ]);
});

test.each([
  ['links.instagram', ''],
  ['legacyApi.allowedOrigins', []],
  ['legacyApi.enabled', false],
  ['legacyApi.enabled', undefined],
  ['links.adhesionContract', '/terminosycondiciones'],
  ['siteUrl', 'https://cobijo-inventado.web.app'],
  ['firebase.storageBucket', 'cobijo-inventado.appspot.com'],
  ['emails.support', 'cobijo@gmail.com'],
])('%s can be %j', (name, value) => {
  expect(findingsWith(name, value)).toEqual([]);
});

test.each(['sendgridKey', 'recaptchaSiteKey'])(
  'a secret in %s is named and not printed',
  (name) => {
    const findings = findingsWith(name, INVENTED_SENDGRID_KEY);
    expect(findings).toMatchObject([{ subject: name, fault: expect.stringContaining('secret') }]);
    expect(JSON.stringify(findings)).not.toContain(INVENTED_SENDGRID_KEY);
  },
);

test('sample content is named until it is replaced', () => {
  const form = { version: '2027-01', sampleNotice: '' };
  expect(checkContent({ samples: [], form })).toEqual([]);
  expect(checkContent({ samples: ['COUNTERS', 'TESTIMONIALS'], form })).toHaveLength(2);
  for (const left of [{ version: '2026-12-ejemplo' }, { sampleNotice: 'Texto de ejemplo' }])
    expect(checkContent({ samples: [], form: { ...form, ...left } })).toHaveLength(1);
});

test.each([
  [true, 1],
  [undefined, 1],
  [false, 0],
])('with legacyApi.enabled %s, the endpoint is mentioned %i times', (enabled, times) => {
  expect(remarksOnSettings({ legacyApi: { enabled }, sendgridWebhookKey })).toHaveLength(times);
});

test("SendGrid's verification key is recommended, and stops a deploy only when it is wrong", () => {
  const about = [{ subject: 'sendgridWebhookKey' }];
  expect(remarksOnSettings({ legacyApi: { enabled: false } })).toMatchObject(about);
  for (const key of [undefined, '', sendgridWebhookKey])
    expect(findingsWith('sendgridWebhookKey', key)).toEqual([]);
  expect(findingsWith('sendgridWebhookKey', sendgridWebhookKey.slice(0, 60))).toMatchObject(about);
});

test('App Check needs both of its values, or neither', () => {
  const appCheck = { appId: '1:1234:web:ab12', siteKey: '6L'.padEnd(40, 'y') };
  expect(findingsWith('appCheck', appCheck)).toEqual([]);
  expect(findingsWith('appCheck', { ...appCheck, appId: 'cobijo' })).toMatchObject([
    { subject: 'appCheck.appId' },
  ]);
  for (const half of [true, {}]) expect(findingsWith('appCheck', half)).toHaveLength(2);
});
