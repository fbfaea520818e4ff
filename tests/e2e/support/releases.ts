import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

const HASHED_FILE = /(-[\w-]{8})(\.js|\.css)/g;
const NEXT = '.next';

/**
 * Serves the site at an address of its own, where a test can deploy. The next release is the same
 * build with every script and style renamed, and the old names gone, as Hosting leaves them.
 */
export async function serveReleases(site: string) {
  let isNext = false;
  async function relay(url: string, response: ServerResponse) {
    if (isNext && /^\/assets\/.*(?<!\.next)\.(js|css)$/.test(url))
      return void response.writeHead(404).end();
    const answer = await fetch(site + url.replace(NEXT, ''));
    const type = answer.headers.get('content-type') ?? '';
    const policy = answer.headers.get('content-security-policy') ?? '';
    response.writeHead(answer.status, {
      'content-type': type,
      'content-security-policy': policy,
      'cache-control': 'no-store',
    });
    if (!/html|javascript/.test(type))
      return void response.end(Buffer.from(await answer.arrayBuffer()));
    // A page finds its emulators by the port that served it.
    const text = (await answer.text()).replaceAll(`:${new URL(site).port},`, `:${port},`);
    response.end(
      isNext
        ? text.replace(HASHED_FILE, `$1${NEXT}$2`).replaceAll('"revision":"', `$&${NEXT}`)
        : text,
    );
  }
  const server = createServer(({ url = '/' }, response) => {
    relay(url, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    origin: `http://127.0.0.1:${port}`,
    deploy: () => (isNext = true),
    close: () => server.close().closeAllConnections(),
  };
}
