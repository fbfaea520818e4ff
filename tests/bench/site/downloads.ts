import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from '@cobijo/dev/launcher/profiles';
import { sourceListOf } from '@cobijo/dev/launcher/stack/web';
import { PATIENCE_MS } from '@cobijo/dev/site/browser';
import type { Browser, Page } from '@playwright/test';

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
  const page = await browser.newPage({ baseURL });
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

/** Any other feature counts as the staff's, so a new one is checked from its first day. */
const CUSTOMER_FEATURES =
  /^features\/(account|auth|catalogue|cover|family(?!\/(review|family-requests))|faqs|landing|legal|not-found|purchase|requests|site-frame|telemedicine|verification)\//;
const STAFF_MODULES =
  /^((features|books|enrolments|import|producers|statements)\/|(app|operations)\/(admin|import|producer|statements|upkeep))/;
/** Tables that every signed-in page loads: the portal's addresses, and the shapes of its queries. */
const FOR_EVERYONE = ['app/producer-routes.tsx', 'producers/producer-queries.ts'];

const isStaffSource = (path: string) =>
  STAFF_MODULES.test(path) && !CUSTOMER_FEATURES.test(path) && !FOR_EVERYONE.includes(path);

function sourcesOf(name: string) {
  const list = JSON.parse(readFileSync(sourceListOf(test), 'utf8')) as Record<string, string[]>;
  const sources = list[name];
  if (!sources) throw new Error(`The build lists no sources for ${name}`);
  return sources.map((path) => path.replace(/^(web|domain)\/src\//, ''));
}

export const holdsStaffCode = ({ name, code }: Script) =>
  sourcesOf(name).some(isStaffSource) || DOCUMENT_LIBRARY.test(code);
