import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { DEMO_PASSWORD } from '@cobijo/dev/demo/accounts';
import { sampleCuil, sampleEmail } from '@cobijo/dev/stage/sample-people';
import type { Stage } from '@cobijo/dev/stage/stage';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { handleLegacyCall } from '@cobijo/functions/previous-system/api/handle-legacy-call';
import type { Context } from '@cobijo/functions/platform/context';
import { oldClient } from './old-client';

export const newBuyer = () => ({
  email: sampleEmail(),
  password: DEMO_PASSWORD,
  cuil: sampleCuil(),
});

/** The legacy endpoint of a stage, served by this process. */
export async function legacySite(stage: Stage) {
  /** What a test puts here replaces that part of each call's context. */
  const overrides: Partial<Context> = {};
  const visitor = () => stage.context('visitor', overrides);
  const server = createServer((request, response) => {
    const { method = '', headers, url = '' } = request;
    const query = Object.fromEntries(new URL(url, 'http://127.0.0.1').searchParams);
    void buffer(request)
      .then((rawBody) => handleLegacyCall(visitor(), { method, query, headers, rawBody }))
      .then((reply) =>
        response.writeHead(reply.status, reply.headers).end(JSON.stringify(reply.body)),
      );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    client: oldClient(url),
    /** Opens one of the site's `/files` addresses with no header. */
    open: (link: string) => findDownload(visitor(), new URL(link).pathname),
    async under<Result>(changes: Partial<Context>, work: () => Promise<Result>) {
      Object.assign(overrides, changes);
      try {
        return await work();
      } finally {
        for (const key of Object.keys(changes)) Reflect.deleteProperty(overrides, key);
      }
    },
    close: () => server.close().closeAllConnections(),
  };
}

export const inDays = (days: number) => ({ now: () => new Date(Date.now() + days * 86_400_000) });
