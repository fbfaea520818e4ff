import type { PublishedPrices } from '@cobijo/domain/catalogue/prices';
import { useSyncExternalStore } from 'react';
import { paths } from '@/lib/paths';

export type PricesState =
  | { status: 'loading' }
  | { status: 'error'; retry: () => void }
  | { status: 'ready'; prices: PublishedPrices };

const LOADING: PricesState = { status: 'loading' };
const TIMEOUT_MS = 30_000;

const listeners = new Set<() => void>();
let state: PricesState = LOADING;
let isFetching = false;

function publish(next: PricesState) {
  state = next;
  for (const listener of listeners) listener();
}

async function fetchPrices() {
  isFetching = true;
  if (state.status === 'error') publish(LOADING);
  try {
    const response = await fetch(paths.prices, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`Prices answered ${response.status}`);
    publish({ status: 'ready', prices: (await response.json()) as PublishedPrices });
  } catch {
    // Prices already on screen stay there: the server prices the order in any case.
    if (state.status !== 'ready') publish({ status: 'error', retry: refresh });
  } finally {
    isFetching = false;
  }
}

function refresh() {
  if (!isFetching) void fetchPrices();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  if (listeners.size === 1) refresh();
  window.addEventListener('online', refresh);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) window.removeEventListener('online', refresh);
  };
}

/** Today's prices. Everything on a screen shares one request. */
export const usePrices = () =>
  useSyncExternalStore(
    subscribe,
    () => state,
    () => LOADING,
  );
