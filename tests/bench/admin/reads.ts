import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { leaveScreen, sidebar } from './admin-window';

const QUIET_MS = 3000;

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

/** Gives a function that loads a screen afresh and counts, on the wire, what it read to open. */
export async function countReads(page: Page) {
  await page.addInitScript(TAP);
  let aggregations = 0;
  page.on('request', (request) => {
    if (request.method() === 'POST' && request.url().includes(':runAggregationQuery'))
      aggregations++;
  });
  const soFar = async () => ({
    documents: await page.evaluate<number>(`heard.join('').split('"documentChange"').length - 1`),
    aggregations,
  });

  return async (path: string) => {
    await leaveScreen(page);
    aggregations = 0;
    await page.goto(path);
    await sidebar(page).waitFor();
    await page.getByRole('heading', { level: 1 }).waitFor();
    for (let before = ''; ;) {
      await page.getByText('Cargando...').first().waitFor({ state: 'detached' });
      const count = await soFar();
      if (JSON.stringify(count) === before) {
        const failures = await page.getByText(/No pudimos cargar|Sin conexión/).count();
        if (failures > 0 || count.documents === 0) throw new Error(`${path} did not open`);
        return count;
      }
      before = JSON.stringify(count);
      await setTimeout(QUIET_MS);
    }
  };
}
