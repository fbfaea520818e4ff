import { paths } from './paths';

/** Keeps the worker away from the public pages, /files and /api. */
const SCOPE = paths.account;

/** Stores the account's code on this device. False where the browser will not have it. */
export async function installOfflineWorker(): Promise<boolean> {
  // The development server builds no worker.
  if (!import.meta.env.PROD) return false;
  try {
    const known = await navigator.serviceWorker.getRegistration(SCOPE);
    if (known && (known.installing || (await caches.keys()).length > 0)) {
      known.update().catch(() => undefined);
      return true;
    }
    // Given the address of a worker just removed, Chrome revives it without storing its files again.
    const address = `/sw.js?${Date.now()}`;
    return Boolean(await navigator.serviceWorker.register(address, { scope: SCOPE }));
  } catch {
    return false;
  }
}

export async function removeOfflineWorker(): Promise<void> {
  try {
    await (await navigator.serviceWorker.getRegistration(SCOPE))?.unregister();
    await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
  } catch {
    // A browser that refuses these has stored nothing.
  }
}
