import { expect, type Page } from '@playwright/test';

export const SAVED_KEY = 'saved-account';
/** The words that tell the saved account from the live one. */
export const SAVED_MARK = 'Datos del ';

/** An init script, after which whatever a page shows has come from the server. */
export const DROP_SAVED = `try { localStorage.removeItem('${SAVED_KEY}') } catch {}`;

/** Waits until the device can open the account by itself: the worker, and each card's code. */
export const untilSaved = (page: Page) =>
  expect
    .poll(
      () =>
        page.evaluate(async (key) => {
          const hasPage = Boolean(await caches.match('/app', { ignoreSearch: true }));
          const workers = await navigator.serviceWorker.getRegistration('/myaccount');
          const isSettled = !workers?.installing && !workers?.waiting;
          const isActive = isSettled && workers?.active?.state === 'activated';
          const saved = JSON.parse(localStorage.getItem(key) ?? 'null');
          return hasPage && isActive && saved?.cards.every(({ code }) => code);
        }, SAVED_KEY),
      { message: 'the account is saved', timeout: 60_000 },
    )
    .toBe(true);

/** The path of every stored answer. */
export const cachedPaths = (page: Page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

/** Every key, record, cache and worker that the site has in this browser. */
export async function leftOnDevice(page: Page) {
  const { origins } = await page.context().storageState({ indexedDB: true });
  const databases = origins.flatMap((origin) => origin.indexedDB ?? []);
  return [
    ...origins.flatMap(({ localStorage }) => localStorage.map(({ name }) => name)),
    // The days on which the SDK ran, which name nobody.
    ...databases
      .filter(({ name }) => name !== 'firebase-heartbeat-database')
      .flatMap(({ stores }) => stores.flatMap(({ records }) => records)),
    ...(await page.evaluate(async () => [
      ...Object.keys(sessionStorage),
      ...(await caches.keys()),
      ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    ])),
  ];
}
