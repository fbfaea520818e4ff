import { PATIENCE_MS } from '@cobijo/dev/site/browser';
import type { Browser } from '@playwright/test';
import { PHONE, slowDown } from '../support/slow-phone';

const READ_PAINTS = `new Promise((resolve) => {
  const shifts = new PerformanceObserver(() => {});
  new PerformanceObserver((paints) => {
    shifts.observe({ type: 'layout-shift', buffered: true });
    resolve({
      lcp: paints.getEntries().at(-1).startTime,
      cls: shifts.takeRecords().reduce((sum, { value }) => sum + value, 0),
    });
  }).observe({ type: 'largest-contentful-paint', buffered: true });
})`;

/** One cold load of the home page. Without scripts, none is even downloaded. */
export async function paintHome(
  browser: Browser,
  baseURL: string,
  { scripts }: { scripts: boolean },
) {
  const page = await browser.newPage({ ...PHONE, baseURL });
  page.setDefaultTimeout(PATIENCE_MS);
  const devtools = await slowDown(page);
  if (!scripts) await devtools.send('Network.setBlockedURLs', { urls: ['*.js'] });
  await page.goto('/', { waitUntil: 'networkidle' });
  if (scripts) {
    await page.getByText('/mes').first().waitFor();
    await page.getByRole('button', { name: 'Pausar el video' }).waitFor();
  }
  const paints = await page.evaluate<{ lcp: number; cls: number }>(READ_PAINTS);
  await page.close();
  return paints;
}
