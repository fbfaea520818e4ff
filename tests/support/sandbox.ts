import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { createSandbox, type SandboxOptions } from '@cobijo/dev/sandbox/create-sandbox';
import { JOB_NAMES, type JobName } from '@cobijo/domain/registry/jobs/names';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { handleMailEvents } from '@cobijo/functions/entry/mail/handle-mail-events';
import { handleWebhook } from '@cobijo/functions/features/billing/cards/handle-webhook';
import type { Context } from '@cobijo/functions/platform/context';
import { drive } from './drive';
import { privateStage } from './stages';

export interface InboxMessage {
  to: string;
  subject: string;
  text: string;
  html: string;
}

/** `jobs` are those that the clock runs: all of them by default. */
// Browser tests import it from its own file, which does not load the sandbox's server.
export { drive };

type Options = Partial<SandboxOptions> & { jobs?: readonly JobName[] };

/**
 * An empty project with a sandbox and a webhook of its own, so its faults and its clock touch no
 * other test. The provider's SDK has one address for the process: use one of these at a time.
 */
export async function privateSandbox(
  day = '2037-01-31',
  { jobs = JOB_NAMES, ...options }: Options = {},
) {
  const stage = privateStage(day);
  /** What a test puts here replaces that part of the webhook's context. */
  const webhookContext: Partial<Context> = {};
  const site = createServer((request, response) => {
    const { method = '', headers, url = '' } = request;
    const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
    if (pathname === siteRoutes.mailEvents) {
      return void buffer(request)
        .then((rawBody) => handleMailEvents(stage.context('system'), { method, headers, rawBody }))
        .then(({ status }) => response.writeHead(status).end());
    }
    if (pathname !== siteRoutes.webhook) return void response.writeHead(404).end();
    const query = Object.fromEntries(searchParams);
    void handleWebhook(stage.context('system', webhookContext), { method, query, headers }).then(
      ({ status, body }) => response.writeHead(status).end(JSON.stringify(body)),
    );
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');
  const siteUrl = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;

  const sandbox = await createSandbox({
    siteUrl,
    // Nothing is sent again until a test releases it.
    retryDelaysMs: [3_600_000, 3_600_000],
    calendar: {
      today: () => Promise.resolve(stage.today),
      setToday: (today) => Promise.resolve(stage.on(today)),
      async runJobs() {
        for (const job of jobs) await runNamedJob(stage.context('system'), job);
      },
    },
    ...options,
  });
  const { url } = sandbox;
  const providerLimits = { timeoutMs: 10_000, retryDelayMs: 5 };
  Object.assign(stage.services, { siteUrl, sandboxUrl: url, providerLimits });

  return {
    ...sandbox,
    stage,
    siteUrl,
    webhookContext,
    post: (path: string, body = {}) => drive(url + path, body),
    /** Moves the clock, by default to today, which only runs what is due. */
    moveTo: (today = stage.today) => drive(`${url}/clock`, { today }),
    /** Sends what is due in the outbox, and gives all that has arrived. */
    async inbox(): Promise<InboxMessage[]> {
      await runNamedJob(stage.context('system'), 'mail');
      return (await fetch(`${url}/inbox.json`)).json();
    },
    async close() {
      await sandbox.close();
      site.close().closeAllConnections();
    },
  };
}

export type PrivateSandbox = Awaited<ReturnType<typeof privateSandbox>>;
