import type { Firestore } from 'firebase-admin/firestore';
import { afterAll, describe, expect, test } from 'vitest';
import { makeDueWork, RECORD_JOBS } from '../support/due-work';

const SIZE = 2;
const { world, trialsOf } = await makeDueWork();
afterAll(() => world.close());

/** The database as a dying process sees it: after some changes, nothing more gets through. */
function dyingAfter(changes: number, db: Firestore) {
  const allowed: Promise<unknown>[] = [];
  let isDead = false;
  async function attempt(change) {
    if (allowed.length < changes) return allowed[allowed.push(change()) - 1];
    await Promise.allSettled(allowed);
    isDead = true;
    throw new Error('Interrupted');
  }
  const counted = {
    runTransaction: (work, options) => attempt(() => db.runTransaction(work, options)),
    doc(path) {
      const doc = db.doc(path);
      const update = (fields, precondition) =>
        attempt(() => db.doc(path).update(fields, precondition));
      return path.startsWith('mail/') ? Object.assign(doc, { update }) : doc;
    },
  };
  return new Proxy(db, {
    get(target, name) {
      if (isDead) throw new Error('Interrupted');
      return counted[name] ?? target[name].bind(target);
    },
  });
}

describe.each(RECORD_JOBS)('the %s job ends as after one clean run', (job) => {
  let made: ReturnType<typeof trialsOf> | undefined;
  const trials = () => (made ??= trialsOf(job, SIZE));

  test('when run twice', async () => {
    const { newTrial, clean } = await trials();
    const { run, outcome } = await newTrial();
    await run();
    await run();
    expect(await outcome()).toEqual(clean);
  });

  test('when run twice at once', async () => {
    const { newTrial, clean } = await trials();
    const { run, outcome } = await newTrial();
    expect(await Promise.all([run(), run()])).toMatchObject([{ failed: 0 }, { failed: 0 }]);
    expect(await outcome()).toEqual(clean);
  });

  test('when interrupted halfway and run again', async () => {
    const { newTrial, expectRecovery } = await trials();
    const trial = await newTrial();
    // A message takes one change to claim and another to settle.
    const db = dyingAfter(job === 'mail' ? SIZE * 1.5 : SIZE / 2, trial.stage.services.db);
    await expect(trial.run({ db })).rejects.toThrow('Interrupted');
    await expectRecovery(trial);
  });
});
