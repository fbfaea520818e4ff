import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { collections } from '@cobijo/domain/registry/collections';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { makeDueWork, RECORD_JOBS } from '../support/due-work';
import { recordsIn } from '../support/records';
import { projectIdOf } from '../support/stages';

const SIZE = 24;
const SCRIPT = fileURLToPath(new URL('run-one-job.ts', import.meta.url));
/** What each record that a job takes leaves behind, where that is not a queued e-mail. */
const LEFT_BY = {
  mail: [collections.mail, 'sent'],
  requests: [collections.requests, 'discarded'],
};
const { world, trialsOf } = await makeDueWork();
afterAll(() => world.close());

test.each(RECORD_JOBS)(
  'the %s job, killed halfway and run again, ends as after one clean run',
  async (job) => {
    const { newTrial, expectRecovery } = await trialsOf(job, SIZE);
    const trial = await newTrial();
    const { stage } = trial;
    const args = ['--import', 'tsx', SCRIPT, job, projectIdOf(stage), world.url, stage.today];
    const child = spawn(process.execPath, args, { stdio: 'inherit' });
    onTestFinished(() => void child.kill('SIGKILL'));

    const [{ path }, status] = LEFT_BY[job] ?? [collections.mail, 'queued'];
    const stopWatching = stage.services.db
      .collection(path)
      .where('status', '==', status)
      .onSnapshot(({ size }) => size >= SIZE / 3 && child.kill('SIGKILL'));
    const [, signal] = await once(child, 'exit');
    stopWatching();

    expect(signal).toBe('SIGKILL');
    expect(await recordsIn(stage, collections.jobRuns)).toMatchObject([{ job, finishedAt: null }]);
    await expectRecovery(trial);
  },
);
