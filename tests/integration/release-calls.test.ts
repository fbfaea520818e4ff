import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { expect, onTestFinished, test } from 'vitest';
import { behaviourPath, offeredBy, readJson } from '../support/frozen-files';
import { stageOfRelease } from '../support/releases';
import { privateSandbox } from '../support/sandbox';
import { removeProject } from '../support/stages';
import { ERRANDS } from '../support/upgrade/errands-1.0.0';
import { OldProgram } from '../support/upgrade/old-program';

const RELEASE = '1.0.0';
const answers: Record<string, object> = readJson(behaviourPath(RELEASE, 'answers.json'));

test('the errands ask for every operation and download of release 1.0.0', () => {
  const asked = ERRANDS.flatMap(({ name }) => Object.keys(answers[name]!));
  const released = [...offeredBy(RELEASE, 'operation'), ...offeredBy(RELEASE, 'download')];
  expect(asked.filter((each) => !each.startsWith('/api ') && !released.includes(each))).toEqual([]);
  expect(released.filter((each) => !asked.includes(each))).toEqual([]);
});

test('between a deploy and its repair, each call of 1.0.0 answers as it did then', async () => {
  const world = await privateSandbox(undefined, { jobs: [] });
  onTestFinished(() => world.close());
  // A notification would race the calls, and change what they answer.
  world.faults.set({ notifications: 'dropped' });
  const stage = await stageOfRelease(RELEASE, world.stage);

  for (const errand of ERRANDS) {
    const program = new OldProgram(stage);
    await expect.soft(errand(program), errand.name).resolves.toBeUndefined();
    expect.soft(program.answers, errand.name).toMatchObject(answers[errand.name]!);
  }

  const { findings } = await verifyBooks(stage.context('system'), { repair: true });
  expect(findings.filter(({ remedy }) => remedy !== 'repaired')).toEqual([]);
  await removeProject(stage);
}, 300_000);
