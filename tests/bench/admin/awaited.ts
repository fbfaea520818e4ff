import type { Page, Request } from '@playwright/test';

const idsIn = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, ids = '']) => ids.match(/\d+/g) ?? []).flat();

/** The listeners that Firestore has sent all their records, or has refused. */
const answeredIn = (heard: string) =>
  Array.from(heard.matchAll(/"targetChange":\s*\{([^}]*)/g), ([, change = '']) =>
    /"(CURRENT|REMOVE)"/.test(change) ? idsIn(change, /"targetIds":\s*\[([^\]]*)/g) : [],
  ).flat();

/** Follows what a screen has asked the server for, and is still waiting for. */
export function watchAwaited(page: Page) {
  const requests = new Set<Request>();
  const listeners = new Set<string>();
  page.on('request', (request) => {
    const isListening = request.url().includes('/Listen/channel');
    // The stream of answers stays open, and nobody waits for the last page's goodbye.
    if (isListening && (request.method() === 'GET' || request.url().includes('terminate'))) return;
    requests.add(request);
    const sent = isListening ? decodeURIComponent(request.postData() ?? '') : '';
    for (const id of idsIn(sent, /"targetId":(\d+)/g)) listeners.add(id);
    for (const id of idsIn(sent, /"removeTarget":(\d+)/g)) listeners.delete(id);
  });
  page.on('requestfinished', (request) => requests.delete(request));
  page.on('requestfailed', (request) => requests.delete(request));
  return {
    forget() {
      requests.clear();
      listeners.clear();
    },
    /** `heard` is all that the page's listeners have been sent. */
    awaited(heard: string) {
      const answered = answeredIn(heard);
      return [
        ...Array.from(requests, (request) => request.url()),
        ...[...listeners].filter((id) => !answered.includes(id)).map((id) => `listener ${id}`),
      ];
    },
  };
}
