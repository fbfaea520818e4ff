import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { settings } from '@cobijo/domain/shared/settings';
import { DEMO_CLOCK_PATH } from '@cobijo/domain/shared/storage/demo-clock';
import { SECRET_NAMES } from '@cobijo/functions/platform/environment';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../demo/accounts';
import { listFiles } from '../launcher/stack/files';
import { CAPTCHA_TOKEN_PREFIX, SANDBOX_SECRETS } from '../sandbox/credentials';
import type { Finding } from './finding';

type Mark = [what: string, sign: string | RegExp];

const SECRET_SHAPES: [string, RegExp][] = [
  ['a SendGrid key', /\bSG\.[\w-]{16,}\.[\w-]{16,}/],
  ['a Mercado Pago access token', /\b(APP_USR|TEST)-\d{6,}-\d{6}-[\da-f]{32}-\d+/],
  ['a private key', /-----BEGIN [A-Z ]*PRIVATE KEY-----/],
];

export const looksLikeSecret = (text: string) =>
  SECRET_SHAPES.some(([, shape]) => shape.test(text));

/** What no deployed file may hold. A secret with no telling shape is known only if this shell has it. */
const secretMarks = (variables: NodeJS.ProcessEnv): Mark[] => [
  ...SECRET_SHAPES,
  ...SECRET_NAMES.flatMap((name): Mark[] => {
    const value = variables[name]?.trim();
    return value && value !== SANDBOX_SECRETS[name] ? [[`the value of ${name}`, value]] : [];
  }),
  ...Object.values(SANDBOX_SECRETS).map((value): Mark => ["a sandbox's credential", value]),
  ["a sandbox's credential", CAPTCHA_TOKEN_PREFIX],
  ...Object.values(DEMO_ACCOUNTS).map((address): Mark => ['a demo account', address]),
  // A project may well have the password's words in its id.
  ...(JSON.stringify(settings).includes(DEMO_PASSWORD)
    ? []
    : [['the demo password', DEMO_PASSWORD] satisfies Mark]),
];

/** The server keeps these behind a check of its project, but a page has to be built without them. */
const LOCAL_MARKS: Mark[] = [
  // The Firebase SDK and the router name a bare `localhost` for reasons of their own.
  ['an emulator address', /127\.0\.0\.1|localhost:\d|\[::1\]:\d/],
  ['the demo clock', DEMO_CLOCK_PATH],
];

/** Names the kind of thing that each file holds, and never the thing itself. */
export function scanBundle(
  folder: string,
  kind: 'web' | 'functions',
  variables = process.env,
): Finding[] {
  const files = listFiles(folder);
  if (files.length === 0) throw new Error(`There is nothing to scan in ${folder}`);
  const marks = [...secretMarks(variables), ...(kind === 'web' ? LOCAL_MARKS : [])];
  return files.flatMap((file) => {
    const text = readFileSync(file, 'utf8');
    const found = marks.filter(([, sign]) =>
      typeof sign === 'string' ? text.includes(sign) : sign.test(text),
    );
    return [...new Set(found.map(([what]) => what))].map((what) => ({
      subject: `${kind}/${relative(folder, file)}`,
      fault: `holds ${what}`,
      remedy: 'Take it out of the sources. If it is a real secret, replace it at the provider.',
    }));
  });
}
