import { offeredBy, RELEASES } from '../support/frozen-files';
import { expect, test } from './support/test';

for (const release of RELEASES) {
  test(`Hosting serves every page and download of release ${release}`, async ({ request }) => {
    const fetchAll = (patterns: string[]) =>
      Promise.all(
        patterns.map(async (pattern) => {
          const response = await request.get(pattern.replaceAll(':id', 'unknown'));
          return { pattern, status: response.status(), type: response.headers()['content-type'] };
        }),
      );

    const pages = await fetchAll(offeredBy(release, 'page'));
    expect(pages).not.toEqual([]);
    expect(pages.filter(({ status }) => status !== 200)).toEqual([]);

    // A visitor gets the file or the function's refusal, and never a page. One at a time, since
    // the emulator starts a process for each call that has to wait.
    for (const pattern of [...offeredBy(release, 'download'), '/api', '/webhooks/mercadopago']) {
      const [answer] = await fetchAll([pattern]);
      expect(answer!.type, pattern).toMatch(/^application\/(json|pdf)/);
      expect(answer!.status, pattern).toBeLessThan(500);
    }
  });
}
