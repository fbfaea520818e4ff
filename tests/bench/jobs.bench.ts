import type { Stage } from '@cobijo/dev/stage/stage';
import type { JobName } from '@cobijo/domain/registry/jobs/names';
import { collections } from '@cobijo/domain/registry/collections';
import { recordsIn } from '../support/records';
import { privateStage, projectIdOf, removeProject } from '../support/stages';
import type { Entrant, Measurement } from './jobs/measured-process';
import { BUSY_DAY, DUE_ON_QUIET_DAY, makeOriginals, QUIET_DAY } from './jobs/population';
import { takeTurns } from './jobs/take-turns';
import { readSizes } from './support/sizes';
import { atMost, describeMachine } from './support/targets';

/** Mail sends the reminders. Payments come after certificates, or they would issue their own. */
const JOBS: JobName[] = ['reminders', 'mail', 'certificates', 'notices', 'reconciliation'];

const sizes = readSizes();
const growth = sizes[1] / sizes[0];
const projects = sizes.map((size) => ({ size, stage: privateStage() }));
const { world, populate } = await makeOriginals();
const rows: object[] = [];

const entrantOf = (work: Entrant['work'], today: string, stage: Stage, size: number): Entrant => ({
  work,
  today,
  size,
  projectId: projectIdOf(stage),
  sandboxUrl: world.url,
});

/** Gives each work's measurements, at the small size and at the large. */
async function measure(today: string, ...works: Entrant['work'][]) {
  const entrants = works.flatMap((work) =>
    projects.map(({ stage, size }) => entrantOf(work, today, stage, size)),
  );
  const measurements = await takeTurns(entrants);
  measurements.forEach(({ done, failed, seconds, megabytes, ...documents }, index) => {
    const { work, size } = entrants[index] as Entrant;
    if (failed > 0 || done === 0) throw new Error(`${work}: ${done} done and ${failed} failed`);
    const cost = { seconds: Number(seconds.toFixed(2)), MB: Math.round(megabytes) };
    rows.push({ work, day: today, members: size, due: done, ...cost, ...documents });
  });
  return measurements as [Measurement, Measurement, ...Measurement[]];
}

async function checkQuietDay(job: JobName) {
  const [small, large] = await measure(QUIET_DAY, job);
  if (small.done !== DUE_ON_QUIET_DAY) throw new Error(`${job} took ${small.done} records`);
  atMost(`${job}, reads with ${DUE_ON_QUIET_DAY} due, large ÷ small`, large.reads / small.reads, 1);
}

async function checkBusyDay(job: JobName) {
  const works: Entrant['work'][] = job === 'certificates' ? [job, 'bare'] : [job];
  const [small, large, ...bare] = await measure(BUSY_DAY, ...works);
  atMost(`${job}, time, large ÷ small`, large.seconds / small.seconds, (growth * 12) / 10);
  atMost(`${job}, memory, large ÷ small`, large.megabytes / small.megabytes, 2);
  atMost(`${job}, reads with none due, large ÷ small`, large.idleReads / small.idleReads, 1);
  const each = (documents: 'reads' | 'writes') =>
    Math.max(...[small, large].map((run) => run[documents] / run.done));
  if (job === 'notices') {
    // Each of these credits a payment, which is a purchase's transaction and not upkeep.
    const cost = `${each('reads').toFixed(1)} reads and ${each('writes').toFixed(1)} writes`;
    console.log(`· ${job}: ${cost} for each payment credited (no limit)`);
  } else {
    atMost(`${job}, reads for each due`, each('reads'), 6);
    atMost(`${job}, writes for each due`, each('writes'), 5);
  }
  bare.forEach(({ seconds }, index) => {
    const { done, seconds: jobSeconds } = index === 0 ? small : large;
    if (done !== sizes[index]) throw new Error(`${job} took ${done} of ${sizes[index]} members`);
    atMost(`${job} ÷ bare transactions, at ${done}`, jobSeconds / seconds, 1.5);
  });
}

try {
  console.log(`Before: ${describeMachine()}`);
  for (const { stage, size } of projects) await populate(stage, size);
  await checkQuietDay('reminders');
  await checkQuietDay('mail');
  for (const job of JOBS) await checkBusyDay(job);
  for (const { stage } of projects)
    if ((await recordsIn(stage, collections.heldPayments)).length > 0)
      throw new Error('Payments were held, not credited');
} finally {
  console.table(rows);
  console.log(`After: ${describeMachine()}`);
  await world.close();
  for (const { stage } of [...projects, world]) await removeProject(stage);
}
