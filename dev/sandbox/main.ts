import { setTimeout } from 'node:timers/promises';
import { collections } from '@cobijo/domain/registry/collections';
import { DEMO_CLOCK_PATH } from '@cobijo/domain/shared/storage/demo-clock';
import { runEveryJob, runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { businessDay } from '@cobijo/functions/platform/clock';
import { contextFor } from '@cobijo/functions/platform/context';
import { connect } from '@cobijo/functions/platform/services';
import { isScenarioLoading } from '../demo/loading';
import { createSandbox } from './create-sandbox';
import { sampleStatementRoutes } from './sample-statement';
import { repeat } from './schedule';
import { smsCodeRoutes } from './sms-codes';

const services = connect();
if (!services.sandboxUrl) throw new Error('The sandbox runs only beside the local emulators');
const system = () => contextFor(services, 'system');

/** The trigger may hold messages that the job left to it, and the clock answers with the inbox whole. */
async function untilMailIsOut() {
  const queued = services.db
    .collection(collections.mail.path)
    .where('status', '==', 'queued')
    .limit(1);
  for (let tries = 0; tries < 100 && !(await queued.get()).empty; tries++) await setTimeout(200);
}

const { clock } = await createSandbox({
  siteUrl: services.siteUrl,
  port: Number(new URL(services.sandboxUrl).port),
  dataFolder: process.env.COBIJO_SANDBOX_DATA,
  appRoutes: [sampleStatementRoutes(services), smsCodeRoutes(services)],
  calendar: {
    today: () => businessDay(services),
    setToday: (today) => services.db.doc(DEMO_CLOCK_PATH).set({ today }),
    async runJobs() {
      await runEveryJob(await system());
      await untilMailIsOut();
    },
  },
});

repeat(30, () =>
  clock.inTurn(async () => {
    if (await isScenarioLoading(services)) return;
    await runNamedJob(await system(), 'checkouts');
    await runNamedJob(await system(), 'notices');
    await runNamedJob(await system(), 'work');
    await runNamedJob(await system(), 'mail');
  }),
);
repeat(3600, () => clock.moveTo());
