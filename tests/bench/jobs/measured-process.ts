// Runs one job, or the bare transactions, and measures itself. Before each page it waits its turn.
import { once } from 'node:events';
import type { JobName } from '@cobijo/domain/registry/jobs/names';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { contextFor } from '@cobijo/functions/platform/context';
import { connect } from '@cobijo/functions/platform/services';
import { countDocuments } from '../support/count-documents';
import { prepareBareTransactions } from './bare-transactions';

export interface Entrant {
  work: JobName | 'bare';
  projectId: string;
  sandboxUrl: string;
  today: string;
  size: number;
}

export interface Measurement {
  done: number;
  failed: number;
  seconds: number;
  megabytes: number;
  reads: number;
  writes: number;
  /** Of a second run, which finds nothing due. */
  idleReads: number;
}

const NO_TIME_LIMIT = 86_400;

const { work, projectId, sandboxUrl, today, size }: Entrant = JSON.parse(process.argv[2] ?? '');
const services = { ...connect({ projectId, storageBucket: 'unused' }), sandboxUrl };
// This reads the clock, so the connection is open before the timing starts.
const context = { ...(await contextFor(services, 'system')), today };
const run =
  work === 'bare'
    ? await prepareBareTransactions(context, size)
    : () => runNamedJob(context, work, NO_TIME_LIMIT);
// Nor is loading a provider's library timed, which would flatter the larger size.
if (work === 'mail') await import('@sendgrid/mail');
if (work === 'notices' || work === 'reconciliation') await import('mercadopago');

let waited = 0;
async function awaitTurn() {
  const from = performance.now();
  process.send?.('waiting');
  await once(process, 'message');
  waited += performance.now() - from;
}

// Sampled, since the system's own peak can be inherited from the parent process.
let peak = process.memoryUsage.rss();
setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 50).unref();
process.on('disconnect', () => process.exit());

const count = countDocuments(awaitTurn);
const start = performance.now();
const { done, failed } = await run(awaitTurn);
const seconds = (performance.now() - start - waited) / 1000;
const first = { done, failed, seconds, megabytes: peak / 2 ** 20, ...count };
await run(awaitTurn);
const measurement: Measurement = { ...first, idleReads: count.reads - first.reads };
process.send?.(measurement, () => process.exit());
