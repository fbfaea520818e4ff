import { fork } from 'node:child_process';
import { once } from 'node:events';
import { addStaff } from '@cobijo/dev/stage/staff';
import { BOOKS_STATE_PATH } from '@cobijo/domain/billing/journal/records';
import { stored } from '@cobijo/functions/platform/store';
import { privateStage, projectIdOf, removeProject } from '../support/stages';
import { makeMoulds, populate } from './closing/population';
import { bundled } from './support/bundled';
import { readSizes } from './support/sizes';
import { atMost, describeMachine } from './support/targets';

/** For ten times the members. Other sizes keep the proportion. */
const MAX_READS_RATIO = 12;
const MAX_MB = 300;
/** Node sizes its heap by the machine. These are its sizes for a function's 512 MiB. */
const HEAP_OF_A_FUNCTION = ['--max-old-space-size=256', '--max-semi-space-size=1'];

// Everyone enters in January and is suspended in March, so both months have a row for each person.
const WORKS = {
  'Close January': { month: '2027-01' },
  'Journal, XLSX': { month: '2027-01', table: 'journal', format: 'xlsx' },
  'Close February': { month: '2027-02', isQuiet: true },
  'Provisional movements, CSV': { month: '2027-03', table: 'insurerMovements', format: 'csv' },
  'Close March': { month: '2027-03' },
  'Movements, CSV': { month: '2027-03', table: 'insurerMovements', format: 'csv' },
  'Movements, XLSX': { month: '2027-03', table: 'insurerMovements', format: 'xlsx' },
};

const BUNDLE = await bundled(new URL('closing/work.ts', import.meta.url));

async function inOwnProcess(input: object) {
  const child = fork(BUNDLE, [JSON.stringify(input)], { execArgv: HEAP_OF_A_FUNCTION });
  let result;
  child.on('message', (message) => (result = message));
  await once(child, 'close');
  if (!result) throw new Error('The work failed');
  return result;
}

async function measure(size: number) {
  const stage = privateStage('2027-04-01');
  try {
    // Without it, the copies would pass for money older than the journal.
    const books = { ...stored('state'), closedThrough: null, history: 'complete' };
    await stage.services.db.doc(BOOKS_STATE_PATH).set(books);
    const startedAt = performance.now();
    await populate(stage, moulds, size);
    console.log(
      `${size} members, stored in ${Math.round((performance.now() - startedAt) / 1000)} s`,
    );
    const { uid } = await addStaff(stage, ['treasury']);
    const config = { projectId: projectIdOf(stage), storageBucket: stage.services.bucket.name };
    const results = {};
    for (const [name, work] of Object.entries(WORKS)) {
      results[name] = await inOwnProcess({ config, today: stage.today, uid, ...work });
      console.log(`  ${name}: ${JSON.stringify(results[name])}`);
      if (!('isQuiet' in work) && results[name].rows < size)
        throw new Error(`${name} gave ${results[name].rows} rows for ${size} members`);
    }
    return results;
  } finally {
    await removeProject(stage);
  }
}

const [small, large] = readSizes('3000,30000');
const source = privateStage();
const moulds = await makeMoulds(source);
await removeProject(source);
console.log(`Before: ${describeMachine()}`);
const [few, many] = [await measure(small), await measure(large)];
for (const name of Object.keys(WORKS)) {
  const ratio = many[name].reads / few[name].reads;
  atMost(`${name}: reads at ${large} ÷ at ${small}`, ratio, (MAX_READS_RATIO * large) / small / 10);
  atMost(`${name}: peak MB at ${large}`, many[name].MB, MAX_MB);
}
console.log(`After: ${describeMachine()}`);
