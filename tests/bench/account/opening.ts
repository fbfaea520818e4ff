import { PATIENCE_MS } from '@cobijo/dev/site/browser';
import type { BrowserContext } from '@playwright/test';
import { SAVED_MARK } from '../../e2e/support/offline';
import { slowDown } from '../support/slow-phone';

interface Opening {
  /** Milliseconds from the navigation to the frame that shows the plan. */
  plan: number;
  /** The same, for the plan as the server gave it. */
  live: number;
  firstByte: number;
}

/** Runs in the page. A task queued from a frame's callback runs once that frame is painted. */
const watchFor = (plan: string) => `window.opening = new Promise((resolve) => {
  const painted = () => new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  let first;
  new MutationObserver((_, observer) => {
    const text = document.querySelector('main')?.textContent ?? '';
    if (!text.includes(${JSON.stringify(plan)})) return;
    first ??= painted();
    if (text.includes(${JSON.stringify(SAVED_MARK)})) return;
    observer.disconnect();
    const [{ responseStart }] = performance.getEntriesByType('navigation');
    Promise.all([first, painted()]).then(([plan, live]) =>
      resolve({ plan, live, firstByte: responseStart }));
  }).observe(document, { childList: true, subtree: true, characterData: true });
})`;

/** Opens the account in a new tab of a slow phone. The tab is left open. */
export async function openAccount(context: BrowserContext, plan: string) {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await slowDown(page);
  await page.addInitScript(watchFor(plan));
  await page.goto('/myaccount', { waitUntil: 'commit' });
  const opening = await Promise.race([
    page.evaluate<Opening>('window.opening'),
    page.waitForTimeout(PATIENCE_MS).then(() => Promise.reject(new Error('No plan was shown'))),
  ]);
  return { page, ...opening };
}
