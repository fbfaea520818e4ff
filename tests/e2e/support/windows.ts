// A new browser context starts a process, downloads the app and compiles it, which costs more than
// most tests do. So contexts are emptied and used again, and each test gets a new tab in one.
import type { Browser, BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { DROP_SAVED } from './offline';

/** An address of the site that runs no script. */
const QUIET_PATH = '/robots.txt';
const MAX_IDLE_CONTEXTS = 4;
/** What a test may listen for on a context. Playwright itself listens for `close`. */
const EVENTS = 'console dialog page request requestfailed requestfinished response weberror'.split(
  ' ',
);

/** A tab that stays open on the site. It keeps the process alive, and can reach the site's storage. */
export function quietTabOf(context: BrowserContext) {
  const tab = context.pages().find((page) => page.url().endsWith(QUIET_PATH));
  if (!tab) throw new Error('This window did not come from the `page` or `openWindow` fixture.');
  return tab;
}

/** Only a tab opened by a script shares its opener's process, and the code compiled there. */
async function openTab(context: BrowserContext): Promise<Page> {
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    quietTabOf(context).evaluate(() => void window.open()),
  ]);
  return tab;
}

/** Leaves nothing of a test but the browser's caches. */
async function empty(context: BrowserContext) {
  const quietTab = quietTabOf(context);
  const used = context.pages().filter((page) => page !== quietTab);
  await Promise.all(used.map((page) => page.close()));
  for (const event of EVENTS) context.removeAllListeners(event);
  await Promise.all([context.unrouteAll({ behavior: 'ignoreErrors' }), context.setOffline(false)]);
  const session = await context.newCDPSession(quietTab);
  const { origin } = new URL(quietTab.url());
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await session.detach();
}

/** `page.clock` changes the time of the whole context, and cannot be undone. */
const hasRealClock = (context: BrowserContext) =>
  quietTabOf(context).evaluate(() => String(Date.now).includes('[native code]'));

/** One worker's browser contexts. */
export class Windows {
  private idle: { context: BrowserContext; kind: string }[] = [];

  constructor(private readonly browser: Browser) {}

  /** Gives a tab with empty storage, and a function to call when the test is over. */
  async open({ viewport, ...options }: BrowserContextOptions, isFirstVisit: boolean) {
    const kind = JSON.stringify(options);
    const context =
      (isFirstVisit ? undefined : this.takeIdle(kind)) ?? (await this.create(options));
    const page = await openTab(context);
    if (viewport) await page.setViewportSize(viewport);
    const release = async () => {
      if (isFirstVisit || !(await hasRealClock(context))) return context.close();
      await empty(context);
      this.idle.push({ context, kind });
      if (this.idle.length > MAX_IDLE_CONTEXTS) await this.idle.shift()?.context.close();
    };
    return { page, release };
  }

  private takeIdle(kind: string) {
    const found = this.idle.findLast((each) => each.kind === kind);
    this.idle = this.idle.filter((each) => each !== found);
    return found?.context;
  }

  private async create(options: BrowserContextOptions) {
    const context = await this.browser.newContext(options);
    if (options.serviceWorkers === 'block') await context.addInitScript(DROP_SAVED);
    await (await context.newPage()).goto(QUIET_PATH);
    return context;
  }
}
