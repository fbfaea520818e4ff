// Entry points only. Each loads its code on first use, so none pays for another's libraries.
import { RECONCILIATION_SCHEDULE } from '@cobijo/domain/billing/cards/jobs';
import { BUSINESS_TIME_ZONE } from '@cobijo/domain/shared/calendar/days';
import type { JobName } from '@cobijo/domain/registry/jobs/names';
import { timeoutSecondsOf } from '@cobijo/domain/registry/jobs/time-limits';
import { settings } from '@cobijo/domain/shared/settings';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { onDocumentCreated } from 'firebase-functions/firestore';
import { onCall, onRequest } from 'firebase-functions/https';
import { setGlobalOptions } from 'firebase-functions/options';
import { onSchedule } from 'firebase-functions/scheduler';
import { readEnvironment, SECRET_NAMES } from './platform/environment';

// `maxInstances` caps what a flood can cost. `concurrency` caps what no gate of ours can: a request's
// body, which is read before our code runs, and a response that is still being sent.
setGlobalOptions({ region: settings.region, memory: '512MiB', maxInstances: 20, concurrency: 40 });

const secrets = [...SECRET_NAMES];

async function systemContext() {
  const { contextFor } = await import('./platform/context');
  const { connect } = await import('./platform/services');
  return contextFor(connect(), 'system');
}

type ScheduledFunction =
  | 'checkouts'
  | 'retries'
  | 'reconciliation'
  | 'closing'
  | 'queue'
  | 'upkeep'
  | 'exportUpkeep'
  | 'cleanup';

/** The function below that runs each job. One that has several runs them in this order. */
const RUN_BY: Record<JobName, ScheduledFunction> = {
  checkouts: 'checkouts',
  notices: 'retries',
  requests: 'retries',
  mail: 'retries',
  closing: 'closing',
  reconciliation: 'reconciliation',
  work: 'queue',
  // Before the morning e-mail, which counts what it leaves in the queue.
  underwriting: 'upkeep',
  morning: 'upkeep',
  reminders: 'upkeep',
  certificates: 'upkeep',
  claims: 'upkeep',
  exports: 'exportUpkeep',
  signups: 'upkeep',
  proposals: 'upkeep',
  figures: 'upkeep',
  cleanup: 'cleanup',
};

function scheduled(runner: ScheduledFunction, schedule: string, runSeconds?: number) {
  const names = (Object.keys(RUN_BY) as JobName[]).filter((job) => RUN_BY[job] === runner);
  const timeoutSeconds = Math.max(...names.map(timeoutSecondsOf));
  const options = { schedule, secrets, timeZone: BUSINESS_TIME_ZONE, timeoutSeconds };
  return onSchedule(options, async () => {
    const { runNamedJob } = await import('./entry/jobs/jobs');
    for (const name of names) await runNamedJob(await systemContext(), name, runSeconds);
  });
}

// App Check has no emulator.
const enforceAppCheck = !!settings.appCheck && !readEnvironment().sandboxUrl;

export const operations = onCall(
  { secrets, timeoutSeconds: 120, enforceAppCheck },
  async (request) => {
    const { handleCall } = await import('./entry/handle-call');
    return handleCall(request);
  },
);

export const files = onRequest({ concurrency: 10 }, async (request, response) => {
  const { handleDownload } = await import('./entry/downloads/handle-download');
  const { status, headers, body } = await handleDownload(request);
  response.status(status).set(headers).send(body);
});

// The handler answers CORS itself, the same way on the emulators as when deployed.
export const api = onRequest(
  { secrets, cors: false, concurrency: 4 },
  async (request, response) => {
    const { contextFor } = await import('./platform/context');
    const { addressOf } = await import('./platform/http');
    const { connect } = await import('./platform/services');
    const { handleLegacyCall } = await import('./previous-system/api/handle-legacy-call');
    const services = connect();
    const visitor = await contextFor(services, 'visitor', addressOf(services, request));
    const { status, headers, body } = await handleLegacyCall(visitor, request);
    response.status(status).set(headers).json(body);
  },
);

export const webhooks = onRequest({ secrets }, async (request, response) => {
  const handle =
    request.path === siteRoutes.mailEvents
      ? (await import('./entry/mail/handle-mail-events')).handleMailEvents
      : (await import('./features/billing/cards/handle-webhook')).handleWebhook;
  const { status, body } = await handle(await systemContext(), request);
  response.status(status).json(body);
});

export const mail = onDocumentCreated({ document: 'mail/{id}', secrets }, async ({ params }) => {
  const { deliverMail } = await import('./entry/mail/deliver-mail');
  await deliverMail(await systemContext(), params.id);
});

// One at a time, so that an instance holds the rows of one job.
export const exportWorker = onDocumentCreated(
  { document: 'exports/{id}', timeoutSeconds: 540, concurrency: 1 },
  async ({ params }) => {
    const { beginExport } = await import('./entry/exports/jobs');
    await beginExport(await systemContext(), params.id);
  },
);

// On its own, so that a buyer never waits behind a long run of e-mail.
export const checkouts = scheduled('checkouts', 'every 1 minutes');
export const retries = scheduled('retries', 'every 1 minutes');
export const reconciliation = scheduled(
  'reconciliation',
  `every ${RECONCILIATION_SCHEDULE.everyMinutes} minutes`,
  RECONCILIATION_SCHEDULE.runSeconds,
);
export const closing = scheduled('closing', 'every 5 minutes');
export const queue = scheduled('queue', 'every 5 minutes');
export const exportUpkeep = scheduled('exportUpkeep', 'every 1 minutes');
export const cleanup = scheduled('cleanup', '0 4 * * *');
// From 9:00 to 19:45 in Buenos Aires, since they queue e-mail.
export const upkeep = scheduled('upkeep', '*/15 9-19 * * *');
