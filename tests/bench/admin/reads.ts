import { setTimeout } from 'node:timers/promises';
import type { Page, Request } from '@playwright/test';
import { leaveScreen, sidebar } from './admin-window';
import { watchAwaited } from './awaited';

/** How long a screen that awaits nothing must stay so. It outlasts a search box's pause. */
const QUIET_MS = 500;
/** An operation can be audited, and the totals are then taken again after the page's pause of 2 s. */
const QUIET_AFTER_CALL_MS = 2500;
const POLL_MS = 100;
const PATIENCE_MS = 120_000;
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

const documentsIn = (heard: string) => heard.split('"documentChange"').length - 1;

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
  const asked = watchAwaited(page);
  let aggregations: Request[] = [];
  let quietMs = QUIET_MS;
  page.on('request', (request) => {
    if (request.method() !== 'POST') return;
    if (request.url().includes(':runAggregationQuery')) aggregations.push(request);
    if (request.url().endsWith('/operations')) quietMs = QUIET_AFTER_CALL_MS;
  });

  /** Gives all that the page's listeners were sent, once it has stopped reading. */
  async function untilQuiet(path: string) {
    const startedAt = Date.now();
    for (let before = '', quietSince = startedAt; ;) {
      await page.getByText('Cargando...').first().waitFor({ state: 'detached' });
      const heard = await page.evaluate<string>(`heard.join('')`);
      const pending = asked.awaited(heard);
      const reads = `${documentsIn(heard)} documents and ${aggregations.length} totals`;
      if (pending.length > 0 || reads !== before) quietSince = Date.now();
      if (Date.now() - quietSince >= quietMs) return heard;
      if (Date.now() - startedAt > PATIENCE_MS)
        throw new Error(`${path} is still reading, after ${reads}: ${pending.join(', ')}`);
      before = reads;
      await setTimeout(POLL_MS);
    }
  }

  return async (path: string) => {
    await leaveScreen(page);
    asked.forget();
    aggregations = [];
    quietMs = QUIET_MS;
    await page.goto(path);
    await sidebar(page).waitFor();
    await page.getByRole('heading', { level: 1 }).waitFor();
    const heard = await untilQuiet(path);
    const documents = documentsIn(heard);
    const failures = await page.getByText(/No pudimos cargar|Sin conexión/).count();
    if (failures > 0 || documents === 0) throw new Error(`${path} did not open`);
    const totals = await Promise.all(aggregations.map(billFor));
    const billed = totals.reduce(
      (sum, each) => sum + each,
      documents + listenersThatFoundNothing(heard),
    );
    return { documents, aggregations: totals.length, billed };
  };
}
