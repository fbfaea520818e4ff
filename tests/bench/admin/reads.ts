import { setTimeout } from 'node:timers/promises';
import type { Page, Request } from '@playwright/test';
import { leaveScreen, sidebar } from './admin-window';

const QUIET_MS = 2000;
const ENTRIES_PER_READ = 1000;

// Text, because it runs in the page. It keeps a copy of all that Firestore's listeners are sent.
const TAP = `{
  window.heard = [];
  const original = window.fetch;
  window.fetch = async (...request) => {
    const response = await original(...request);
    if (response.url.includes('/Listen/channel')) {
      const at = heard.push('') - 1;
      const copy = new WritableStream({ write: (text) => { heard[at] += text; } });
      response.clone().body.pipeThrough(new TextDecoderStream()).pipeTo(copy).catch(() => {});
    }
    return response;
  };
}`;

/** Firestore bills an aggregation by the entries that it goes through, so they are counted. */
async function billFor(request: Request) {
  const { structuredQuery } = request.postDataJSON().structuredAggregationQuery;
  const aggregations = [{ alias: 'entries', count: {} }];
  const response = await fetch(request.url(), {
    method: 'POST',
    headers: { authorization: 'Bearer owner', 'content-type': 'application/json' },
    body: JSON.stringify({ structuredAggregationQuery: { structuredQuery, aggregations } }),
  });
  const [{ result }] = (await response.json()) as [{ result }];
  return Math.ceil(Number(result.aggregateFields.entries.integerValue) / ENTRIES_PER_READ) || 1;
}

/** Each of these is billed one read. */
function listenersThatFoundNothing(heard: string) {
  const targetsIn = (text: string) =>
    Array.from(
      text.matchAll(/"targetIds":\s*\[([^\]]*)/g),
      ([, ids = '']) => ids.match(/\d+/g) ?? [],
    );
  const [, ...changes] = heard.split('"documentChange"');
  const served = new Set(changes.flatMap((change) => targetsIn(change)[0] ?? []));
  return new Set(
    targetsIn(heard)
      .flat()
      .filter((id) => !served.has(id)),
  ).size;
}

/** Gives a function that loads a screen afresh and counts, on the wire, what it read to open. */
export async function countReads(page: Page) {
  await page.addInitScript(TAP);
  let aggregations: Request[] = [];
  page.on('request', (request) => {
    if (request.method() === 'POST' && request.url().includes(':runAggregationQuery'))
      aggregations.push(request);
  });
  const soFar = async () => ({
    documents: await page.evaluate<number>(`heard.join('').split('"documentChange"').length - 1`),
    aggregations: aggregations.length,
  });

  return async (path: string) => {
    await leaveScreen(page);
    aggregations = [];
    await page.goto(path);
    await sidebar(page).waitFor();
    await page.getByRole('heading', { level: 1 }).waitFor();
    for (let before = ''; ;) {
      await page.getByText('Cargando...').first().waitFor({ state: 'detached' });
      const count = await soFar();
      if (JSON.stringify(count) === before) {
        const failures = await page.getByText(/No pudimos cargar|Sin conexión/).count();
        if (failures > 0 || count.documents === 0) throw new Error(`${path} did not open`);
        const empty = listenersThatFoundNothing(await page.evaluate<string>(`heard.join('')`));
        const totals = await Promise.all(aggregations.map(billFor));
        return {
          ...count,
          billed: totals.reduce((sum, each) => sum + each, count.documents + empty),
        };
      }
      before = JSON.stringify(count);
      await setTimeout(QUIET_MS);
    }
  };
}
