import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { ENROLMENT_FIELDS } from '@cobijo/domain/insurer/enrolments/enrolment';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { recordsIn } from '../support/records';
import { privateStage, removeProject } from '../support/stages';
import { readSizes } from './support/sizes';
import { atMost, describeMachine } from './support/targets';

const ROUNDS = 3;
const WRITES_PER_BATCH = 400;

/** Copies of one real member, each with cells of its own, so that the xlsx cannot share them. */
async function populate({ services: { db } }: Stage, original: Member, size: number) {
  for (let first = 0; first < size; first += WRITES_PER_BATCH) {
    const batch = db.batch();
    for (let number = first; number < Math.min(size, first + WRITES_PER_BATCH); number++) {
      const mark = String((number * 7919) % 1_000_000).padStart(6, '0');
      const id = `member-${mark}-of-the-bench`;
      batch.set(db.doc(collections.members.doc(id)), {
        ...original,
        id,
        lastName: `Muñoz ${mark}`,
        cuil: `2799${mark}7`,
        email: `${id}@example.com`,
        phone: `+5491155${mark}`,
        address: `Calle de Ejemplo ${mark}`,
      });
    }
    await batch.commit();
  }
}

async function measure(stage: Stage, size: number) {
  const context = stage.context(await addAdmin(stage));
  const members = stage.services.db.collection(collections.members.path);
  const readAll = async (query) => (await query.get()).docs.map((doc) => doc.data());
  const works = {
    bare: () => readAll(members),
    masked: () => readAll(members.select(...ENROLMENT_FIELDS)),
    csv: () => findDownload(context, fileRoutes.enrolments('active', 'csv')),
    xlsx: () => findDownload(context, fileRoutes.enrolments('active', 'xlsx')),
  };
  const runs: { work: string; seconds: number; bytes?: number }[] = [];
  // They take turns, so that a busy moment of the machine weighs on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [work, run] of Object.entries(works)) {
      const started = performance.now();
      const { bytes } = await run();
      runs.push({ work, seconds: (performance.now() - started) / 1000, bytes: bytes?.length });
    }
  }
  const exports = await recordsIn(stage, collections.audit, { 'details.enrolled': size });
  if (exports.length !== 2 * ROUNDS) throw new Error(`An export did not hold ${size} members`);

  const median = (name: string) =>
    runs.filter(({ work }) => work === name).sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1]!;
  console.table(
    Object.keys(works)
      .map(median)
      .map(({ work, seconds, bytes }) => ({
        work,
        members: size,
        seconds: Number(seconds.toFixed(2)),
        ...(bytes && { kB: Math.round(bytes / 1024) }),
      })),
  );
  for (const format of ['csv', 'xlsx'])
    atMost(`${format} ÷ bare read, at ${size}`, median(format).seconds / median('bare').seconds, 2);
}

const sizes = readSizes();
const source = privateStage();
const { dni: producerDni } = await addProducer(source);
const original = await (await Customer.covered(source, { producerDni })).member();
console.log(`Before: ${describeMachine()}`);
for (const size of sizes) {
  const stage = privateStage();
  try {
    await populate(stage, original, size);
    await measure(stage, size);
  } finally {
    await removeProject(stage);
  }
}
console.log(`After: ${describeMachine()}`);
await removeProject(source);
