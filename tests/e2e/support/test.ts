import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { trackListeners } from '../../support/listeners';
import { Windows } from './windows';

export const PHONE = { viewport: { width: 390, height: 844 } };
export const WITH_MOTION = { contextOptions: { reducedMotion: 'no-preference' } } as const;
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
/** A browser with nothing in its cache, for a test of what is downloaded. */
export const FIRST_VISIT = { isFirstVisit: true };

interface WindowOptions {
  viewport?: { width: number; height: number } | null;
  isFirstVisit?: boolean;
}

interface Fixtures {
  /**
   * Another person's browser: it shares no session or storage with `page`. Any uncaught error or
   * Content-Security-Policy violation in it fails the test.
   */
  openWindow: (options?: WindowOptions) => Promise<Page>;
}

function watchForErrors(context: BrowserContext, errors: string[]) {
  context.on('weberror', (each) => errors.push(each.error().stack ?? each.error().message));
  // The console, because it also hears of tabs that run no script, such as a PDF's.
  context.on('console', (message) => {
    if (/Content[ -]Security[ -]Policy/i.test(message.text())) errors.push(message.text());
  });
}

export const test = base.extend<Fixtures, { windows: Windows }>({
  windows: [({ browser }, use) => use(new Windows(browser)), { scope: 'worker' }],
  openWindow: async (
    {
      windows,
      contextOptions,
      hasTouch,
      javaScriptEnabled,
      locale,
      permissions,
      serviceWorkers,
      timezoneId,
    },
    use,
  ) => {
    // A context is used again only by a test that agrees on all of these.
    const settings = {
      hasTouch,
      javaScriptEnabled,
      locale,
      permissions,
      serviceWorkers,
      timezoneId,
    };
    const errors: string[] = [];
    const endings: (() => Promise<void>)[] = [];
    await use(async ({ viewport = DESKTOP.viewport, isFirstVisit = false } = {}) => {
      const options = { ...contextOptions, ...settings, viewport };
      const { page, release } = await windows.open(options, isFirstVisit);
      watchForErrors(page.context(), errors);
      const removeListeners = trackListeners(page.context());
      endings.push(() => release().then(removeListeners));
      return page;
    });
    for (const end of endings.reverse()) await end();
    expect(errors, 'uncaught errors and policy violations').toEqual([]);
  },
  page: async ({ openWindow, viewport }, use) => use(await openWindow({ viewport })),
  context: ({ page }, use) => use(page.context()),
});

export { expect };
