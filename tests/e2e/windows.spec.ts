// Every other test relies on a reused window keeping nothing from the test before.
import { expect, test } from '@playwright/test';
import { Windows } from './support/windows';

test('a window that is used again is empty, and one whose clock was set is not', async ({
  browser,
}) => {
  const windows = new Windows(browser);
  const first = await windows.open({}, false);
  const context = first.page.context();
  await first.page.goto('/sitemap.xml');
  await first.page.evaluate(async () => {
    localStorage.setItem('left', 'behind');
    sessionStorage.setItem('left', 'behind');
    document.cookie = 'left=behind';
    await new Promise((opened) => (indexedDB.open('left').onsuccess = opened));
  });
  await context.route('**/sitemap.xml', (route) => route.abort());
  await context.setOffline(true);
  await first.release();

  const second = await windows.open({}, false);
  expect(second.page.context()).toBe(context);
  await second.page.goto('/sitemap.xml');
  const kept = await second.page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()),
  ]);
  expect([...kept, ...(await context.cookies())]).toEqual([]);
  await second.page.clock.setFixedTime(0);
  await second.release();

  expect(browser.contexts()).not.toContain(context);
});
