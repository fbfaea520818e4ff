import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { expect } from 'vitest';
import { cloneMembers, mouldOf } from '../support/clone-members';
import { recordsIn } from '../support/records';
import type { PrivateSandbox } from '../support/sandbox';
import { test } from '../support/upkeep';

/** Ana and copies of her, on the day of their renewal reminder. The copies come first in line. */
async function membersDue(world: PrivateSandbox, copies: number) {
  const ana = await Customer.covered(world.stage);
  const ids = Array.from({ length: copies }, (_, index) => `!copy-${index}`);
  await cloneMembers(await mouldOf(world, ana.uid), ids, world.stage, world.records);
  world.stage.on('2037-02-27');
  return ana;
}

const reminders = ({ stage }: PrivateSandbox) =>
  recordsIn(stage, collections.mail, { 'content.template': 'reminder' });

test('an admin runs a job now, and the run is recorded', async ({ world }) => {
  const { stage } = world;
  const ana = await membersDue(world, 2);
  const admin = await addAdmin(stage);
  const input = { job: 'reminders' };
  for (const caller of ['visitor', ana] as const)
    await expect(stage.call(caller, 'runJobNow', input)).rejects.toHaveProperty('code');
  await expect(stage.call(admin, 'runJobNow', { job: 'other' })).rejects.toHaveProperty('code');
  expect(await reminders(world)).toEqual([]);

  const run = await stage.call(admin, 'runJobNow', input);
  expect(run).toMatchObject({
    ...input,
    day: '2037-02-27',
    done: 3,
    failed: 0,
    finishedAt: expect.any(String),
  });
  expect(await stage.get(collections.jobRuns.doc(run.id))).toMatchObject(run);
  expect(await recordsIn(stage, collections.audit, { action: 'job-run' })).toMatchObject([
    { actorId: admin.uid, details: input },
  ]);

  await stage.call(admin, 'runJobNow', input);
  await stage.call(admin, 'runJobNow', input);
  const runs = await recordsIn(stage, collections.jobRuns);
  expect(runs.map(({ id }) => id).sort()).toEqual([run.id, 'reminders-idle'].sort());
});

test.for(['reminders', 'certificates'] as const)(
  'a bad record blocks none of the %s, is reported, and is taken once mended',
  async (job, { world }) => {
    const { stage } = world;
    await membersDue(world, 3);
    const bad = stage.services.db.doc(collections.members.doc('!copy-0'));
    const states = (await bad.get()).get('membership.term.states');
    await bad.update({ 'membership.term.states': [] });

    expect(await runNamedJob(stage.context('system'), job)).toMatchObject({
      done: 3,
      failed: 1,
      failures: [{ recordId: '!copy-0', cause: 'Error: A term has no ledger entry' }],
    });
    await bad.update({ 'membership.term.states': states });
    expect(await runNamedJob(stage.context('system'), job)).toMatchObject({ done: 1, failed: 0 });
  },
);

test('a run stops when its time is up, and the next takes the rest', async ({ world }) => {
  await membersDue(world, 19);
  // A second goes by whenever the job looks at the time.
  let time = Date.now();
  const context = world.stage.context('system', { now: () => new Date((time += 1000)) });
  const { done, finishedAt } = await runNamedJob(context, 'reminders', 8);
  expect(finishedAt).not.toBeNull();
  expect(done).toBeGreaterThan(0);
  expect(done).toBeLessThan(20);
  expect(await reminders(world)).toHaveLength(done);

  expect((await runNamedJob(world.stage.context('system'), 'reminders')).done).toBe(20 - done);
  expect(await reminders(world)).toHaveLength(20);
});
