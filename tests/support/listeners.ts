import type { BrowserContext } from '@playwright/test';

interface Channel {
  url: URL;
  /** How many messages the page has sent on it. */
  sent: number;
}

function removeTargets({ url, sent }: Channel, targets: number[]) {
  const database = url.searchParams.get('database');
  const messages = targets.map((removeTarget, index) => [
    `req${index}___data__`,
    JSON.stringify({ database, removeTarget }),
  ]);
  url.searchParams.set('RID', String(Number(url.searchParams.get('RID')) + 1));
  const body = new URLSearchParams([
    ['count', `${targets.length}`],
    ['ofs', `${sent}`],
    ...messages,
  ]);
  return fetch(url, { method: 'POST', body }).then((response) => response.arrayBuffer());
}

/**
 * The Firestore emulator never forgets the listeners of a page that has gone, and runs their queries
 * again on every write. Gives a function that removes them, to call once the pages have gone.
 */
export function trackListeners(context: BrowserContext) {
  const channels = new Map<string, Channel>();
  const targets = new Set<number>();
  context.on('request', (request) => {
    if (request.method() !== 'POST' || !request.url().includes('/Listen/channel')) return;
    const url = new URL(request.url());
    const form = new URLSearchParams(request.postData() ?? '');
    for (const [, id] of [...form.values()].join().matchAll(/"targetId":(\d+)/g))
      targets.add(Number(id));
    const session = url.searchParams.get('SID');
    if (session && form.has('ofs'))
      channels.set(session, { url, sent: Number(form.get('ofs')) + Number(form.get('count')) });
  });
  return async () => {
    await Promise.all(
      [...channels.values()].map((channel) => removeTargets(channel, [...targets])),
    );
    channels.clear();
  };
}
