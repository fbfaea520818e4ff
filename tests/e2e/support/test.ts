import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { trackListeners } from '../../support/listeners';

export const PHONE = { viewport: { width: 390, height: 844 } };
export const WITH_MOTION = { contextOptions: { reducedMotion: 'no-preference' } } as const;
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

interface Fixtures {
  /** Comes first, so that it ends last: once every window has closed, it removes their listeners. */
  tidyUpAfter: (context: BrowserContext) => void;
  /** Fails the test on any uncaught error or Content-Security-Policy violation, in any window. */
  watchForErrors: (context: BrowserContext) => void;
  /** Another person's browser: it shares no session or storage with `page`. */
  openWindow: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  tidyUpAfter: [
    async ({ browser }, use) => {
      const removals: (() => Promise<void>)[] = [];
      await use((context) => removals.push(trackListeners(context)));
      await Promise.all(browser.contexts().map((context) => context.close()));
      await Promise.all(removals.map((remove) => remove()));
    },
    { auto: true },
  ],
  watchForErrors: [
    async ({ tidyUpAfter, context }, use) => {
      const errors: string[] = [];
      function watch(watched: BrowserContext) {
        tidyUpAfter(watched);
        watched.on('weberror', (each) => errors.push(each.error().stack ?? each.error().message));
        // The console, because it also hears of tabs that run no script, such as a PDF's.
        watched.on('console', (message) => {
          if (/Content[ -]Security[ -]Policy/i.test(message.text())) errors.push(message.text());
        });
      }
      watch(context);
      await use(watch);
      expect(errors, 'uncaught errors and policy violations').toEqual([]);
    },
    { auto: true },
  ],
  openWindow: async ({ browser, watchForErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options = DESKTOP) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watchForErrors(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
