/**
 * Keeps unsent health facts in memory and never in browser storage. They outlast the Back button
 * but not the page, and the browser warns before that goes.
 */
export function memoryDrafts() {
  const kept = new Map<string, unknown>();
  const warn = (event: BeforeUnloadEvent) => event.preventDefault();
  return {
    hasAny: () => kept.size > 0,
    read: (key: string) => kept.get(key),
    keep: (key: string, value: unknown) => {
      kept.set(key, value);
      window.addEventListener('beforeunload', warn);
    },
    drop: (key: string) => {
      kept.delete(key);
      if (kept.size === 0) window.removeEventListener('beforeunload', warn);
    },
    dropAll: () => {
      kept.clear();
      window.removeEventListener('beforeunload', warn);
    },
  };
}

/** Messages, reports and files on their way. Signing out drops them, with `dropAllDrafts`. */
export const privateDrafts = memoryDrafts();
