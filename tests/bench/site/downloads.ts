import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fromRoot } from '@cobijo/dev/launcher/paths';
import { test } from '@cobijo/dev/launcher/profiles';
import { sourceListOf } from '@cobijo/dev/launcher/stack/web';
import { PATIENCE_MS } from '@cobijo/dev/site/browser';
import type { Browser, Page } from '@playwright/test';
import { DROP_SAVED } from '../../e2e/support/offline';

export interface Script {
  name: string;
  code: string;
}

/** Everything that a fresh browser asks for while `visit` runs. */
export async function downloadsOf(
  browser: Browser,
  baseURL: string,
  visit: (page: Page) => Promise<unknown>,
) {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await page.addInitScript(DROP_SAVED);
  page.setDefaultTimeout(PATIENCE_MS);
  const urls = new Set<string>();
  page.on('request', (request) => urls.add(request.url()));
  await visit(page);
  await page.close();
  const isOurs = (url: string) => new URL(url).origin === baseURL;
  const scripts = await Promise.all(
    [...urls]
      .filter((url) => isOurs(url) && url.endsWith('.js'))
      .map(async (url) => ({ name: basename(url), code: await (await fetch(url)).text() })),
  );
  if (scripts.length === 0) throw new Error('The visit loaded no script');
  const kilobytes = scripts.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
  return { scripts, kilobytes, foreign: [...urls].filter((url) => !isOurs(url)) };
}

export const holdsFirebase = ({ code }: Script) => code.includes('@firebase/');
export const holdsFirestore = ({ code }: Script) => code.includes('firestore.googleapis.com');

/** Strings that no PDF, Excel or CSV library can do without. */
const DOCUMENT_LIBRARY = /startxref|xl\/workbook|BAD_DELIMITERS/;

/** Folders and files that only admins and producers have a use for. */
const STAFF_SOURCES = [
  'web/src/features/staff/',
  'web/src/features/producer/',
  'web/src/shared/staff/',
  'web/src/shared/producers/',
  'web/src/shared/exports/',
  'web/src/app/routes/staff.tsx',
  'domain/src/billing/bank-statements/',
  'domain/src/billing/held-payments/operations.ts',
  'domain/src/billing/ledger/ledger-problems.ts',
  'domain/src/billing/recorded-payments/',
  'domain/src/cover/holidays/operations.ts',
  'domain/src/cover/terms/operations.ts',
  'domain/src/insurer/enrolments/',
  'domain/src/people/staff/',
  'domain/src/previous-system/import/',
  'domain/src/producers/',
];
const moved = STAFF_SOURCES.filter((path) => !existsSync(fromRoot(path)));
if (moved.length > 0) throw new Error(`The list of staff code is out of date: ${moved.join(', ')}`);

/** Every signed-in page loads the portal's addresses, and each topic's collections and queries. */
const FOR_EVERYONE =
  /^web\/src\/features\/producer\/[^/]+\/routes\.tsx$|^domain\/.*\/(records|queries)\.ts$/;

const isStaffSource = (path: string) =>
  STAFF_SOURCES.some((start) => path.startsWith(start)) && !FOR_EVERYONE.test(path);

function sourcesOf(name: string) {
  const list = JSON.parse(readFileSync(sourceListOf(test), 'utf8')) as Record<string, string[]>;
  const sources = list[name];
  if (!sources) throw new Error(`The build lists no sources for ${name}`);
  return sources;
}

export const holdsStaffCode = ({ name, code }: Script) =>
  sourcesOf(name).some(isStaffSource) || DOCUMENT_LIBRARY.test(code);
