import { randomUUID } from 'node:crypto';
import { addAdmin, addStaff } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { beginExport } from '@cobijo/functions/entry/exports/jobs';
import { openJobTable } from '@cobijo/functions/entry/exports/tables';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { fromRows } from '@cobijo/functions/platform/exports/row-sources';
import { continueExport, LEASE_SECONDS } from '@cobijo/functions/platform/exports/worker';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { addLargePortfolio, CLIENTS } from '../support/large-portfolio';
import { filesUnder, recordsIn } from '../support/records';
import { privateStage, removeProject } from '../support/stages';

const stage = privateStage();
const { db } = stage.services;
const SMALL = { batchCharacters: 1, partBytes: 8000 };
const HOUR = 3600;
let producer, client, admin;

const later = (seconds: number) => ({ now: () => new Date(Date.now() + seconds * 1000) });
const system = (seconds = 0) => stage.context('system', later(seconds));
const jobOf = (id: string) => stage.get(collections.exportJobs.doc(id));
const piecesOf = (id: string) => filesUnder(stage, `exports/${id}/`);

async function start(caller = producer, input = {}) {
  const params = { producerId: producer.uid };
  const asked = { requestId: randomUUID(), table: 'portfolio', format: 'csv', params, ...input };
  const started = await stage.call(caller, 'startExport', asked);
  return started.kind === 'job' ? started.exportId : expect.unreachable('It was not a job');
}

const work = (id: string, options = {}, seconds = 0) =>
  continueExport(system(seconds), id, {
    open: openJobTable,
    hasTime: () => true,
    sizes: SMALL,
    ...options,
  });

/** Opens the real table with three rows in place of its own, for what does not depend on them. */
async function openShort(context, job) {
  const columns = [{ heading: 'Nombre', width: 9, valueOf: String }];
  const table = await openJobTable(context, job);
  return { ...table, columns, sortBy: undefined, sources: [fromRows(['a', 'b', 'c'])] };
}

/** A worker that goes silent just before it takes its nth page, until it is woken. */
async function stalledWorker(id: string, page: number) {
  let wake!: () => void, stalled!: () => void;
  const woken = new Promise<void>((resolve) => (wake = resolve));
  const hasStalled = new Promise<void>((resolve) => (stalled = resolve));
  async function open(context, job) {
    const table = await openJobTable(context, job);
    async function* pages(...args: [never, never]) {
      let number = 0;
      for await (const each of table.sources[0]!.pages(...args)) {
        if (++number === page) await (stalled(), woken);
        yield each;
      }
    }
    return { ...table, sources: [{ ...table.sources[0], pages }] };
  }
  const running = work(id, { open });
  await Promise.race([hasStalled, running]);
  return () => (wake(), running);
}

const part = (id: string, number = '0', caller = producer, seconds = 0) =>
  findDownload(stage.context(caller, later(seconds)), fileRoutes.exportPart(id, number));

async function fileOf(id: string, caller = producer) {
  const parts: Uint8Array[] = [];
  for (const number of (await jobOf(id)).parts.keys())
    parts.push((await part(id, String(number), caller)).bytes);
  return Buffer.concat(parts);
}

const directFile = async () =>
  Buffer.from(
    (await findDownload(stage.context(admin), fileRoutes.portfolio(producer.uid))).bytes,
  ).toString();

beforeAll(async () => {
  admin = await addAdmin(stage);
  ({ producer, client } = await addLargePortfolio(stage));
}, 120_000);
afterEach(async () => {
  await db.recursiveDelete(db.collection(collections.exportJobs.path));
  await stage.services.bucket.deleteFiles({ prefix: 'exports/' });
});
afterAll(() => removeProject(stage));

test('a job whose worker dies goes on from its checkpoint, with no row lost or doubled', async () => {
  const expected = await directFile();
  const id = await start();
  const wake = await stalledWorker(id, 2);
  const halfway = await jobOf(id);
  expect(halfway).toMatchObject({ status: 'running', checkpoint: { read: 1000 } });
  expect(halfway.progress).toBeCloseTo(0.4);
  await expect(part(id)).rejects.toThrow('todavía no está listo');
  await work(id);
  expect(await jobOf(id)).toEqual(halfway);

  // A row that was read moves to the end of the query, and one that was not moves to its start.
  const row = (rowId: string) => db.doc(collections.insured(producer.uid).doc(rowId));
  await row('copy-1900').update({ registeredAt: '2000-01-01T00:00:00.000Z' });
  await row('copy-0100').update({ registeredAt: '2099-01-01T00:00:00.000Z' });
  await work(id, { hasTime: () => false }, LEASE_SECONDS + 1);
  expect(await jobOf(id)).toMatchObject({ workerId: null, checkpoint: { read: 2000 } });
  await work(id, {}, LEASE_SECONDS + 2);
  const ready = await jobOf(id);
  await wake();

  expect(await jobOf(id)).toEqual(ready);
  expect(ready).toMatchObject({ status: 'ready', rows: CLIENTS, progress: 1 });
  expect(ready.parts.length).toBeGreaterThan(3);
  expect(await piecesOf(id)).toHaveLength(ready.parts.length);
  expect((await fileOf(id)).toString()).toBe(expected);
  const audited = await recordsIn(stage, collections.audit, { actorId: producer.uid });
  expect(
    audited
      .filter(({ action }) => action.includes('export'))
      .sort((a, b) => a.action.localeCompare(b.action)),
  ).toMatchObject([
    { action: 'export-downloaded', details: { exportId: id, rows: CLIENTS } },
    { action: 'portfolio-exported', details: { enrolled: CLIENTS } },
  ]);
}, 120_000);

test('a workbook that fails while it is written is finished without reading again', async () => {
  const whole = await start(producer, { format: 'xlsx' });
  await beginExport(system(), whole);
  const id = await start(producer, { format: 'xlsx' });
  let saves = 0;
  // Three batches and one part are stored, and then Storage fails.
  const bucket = Object.create(stage.services.bucket);
  bucket.file = (path: string) =>
    Object.assign(stage.services.bucket.file(path), {
      save: (...args: [Buffer]) =>
        ++saves > 4
          ? Promise.reject(new Error('Storage is down'))
          : stage.services.bucket.file(path).save(...args),
    });
  const options = { open: openJobTable, hasTime: () => true, sizes: SMALL };
  await expect(continueExport({ ...system(), bucket }, id, options)).rejects.toThrow('is down');
  expect(await jobOf(id)).toMatchObject({ status: 'running', checkpoint: { cursor: null } });

  const open = async (context, job) => ({ ...(await openJobTable(context, job)), sources: [] });
  await work(id, { open }, 60);
  expect((await fileOf(id)).equals(await fileOf(whole))).toBe(true);
}, 120_000);

test('a job left for over an hour starts again, and one that keeps failing says so', async () => {
  const id = await start();
  await work(id, { hasTime: () => false });
  await db.doc(collections.exportJobs.doc(id)).update({ 'checkpoint.snapshot.seconds': 1 });
  expect(await runNamedJob(system(1), 'exports')).toMatchObject({ done: 1, failed: 0 });
  expect(await jobOf(id)).toMatchObject({ status: 'ready', rows: CLIENTS, hasStartedOver: true });

  const doomed = await start();
  const open = () => Promise.reject(new Error('Firestore is down'));
  for (const minutes of [0, 1, 2, 3])
    await expect(work(doomed, { open }, minutes * 60)).rejects.toThrow('is down');
  await work(doomed, { open }, 240);
  expect(await jobOf(doomed)).toMatchObject({
    status: 'failed',
    problem: expect.stringContaining('Vuelva a exportarlo'),
  });
}, 120_000);

test('only whoever asked downloads it, while they hold the permission and it has not expired', async () => {
  const owner = await addStaff(stage, ['owner']);
  const id = await start(owner);
  await work(id, { open: openShort });
  expect((await fileOf(id, owner)).toString()).toBe('\uFEFFNombre\r\na\r\nb\r\nc\r\n');
  for (const other of [admin, producer, client]) {
    await expect(part(id, '0', other)).rejects.toMatchObject({ code: 'not-found' });
    await expect(stage.call(other, 'cancelExport', { exportId: id })).rejects.toThrow(
      'No encontramos',
    );
  }
  await expect(part(id, '0', 'visitor')).rejects.toMatchObject({ code: 'signed-out' });
  for (const number of ['1', 'length', '-1'])
    await expect(part(id, number, owner)).rejects.toMatchObject({ code: 'not-found' });
  await part(id, '0', owner, 23 * HOUR);
  await expect(part(id, '0', owner, 25 * HOUR)).rejects.toThrow('ya no está disponible');
  await db.doc(collections.roles.doc(owner.uid)).update({ role: 'staff', staffRoles: ['medical'] });
  await expect(part(id, '0', owner)).rejects.toMatchObject({ code: 'not-found' });

  await runNamedJob(system(23 * HOUR), 'exports');
  expect(await piecesOf(id)).toHaveLength(1);
  await runNamedJob(system(25 * HOUR), 'exports');
  expect([await piecesOf(id), await recordsIn(stage, collections.exportJobs)]).toEqual([[], []]);
});

test('the cleanup deletes a file that has outlived its job', async () => {
  await writeFile(system(), 'exports/lost/piece', Buffer.from('Ana'), 'text/plain');
  await runNamedJob(system(47 * HOUR), 'cleanup');
  expect(await piecesOf('lost')).toHaveLength(1);
  await runNamedJob(system(49 * HOUR), 'cleanup');
  expect(await piecesOf('lost')).toEqual([]);
});

test('a repeat follows the same job, and jobs at once are limited', async () => {
  const id = await start();
  expect([await start(producer, { requestId: id }), await start()]).toEqual([id, id]);
  await expect(start(admin, { requestId: id })).rejects.toThrow('otra exportación');
  const job = await jobOf(id);
  const addRunning = (other: string, requestedBy: string) =>
    db.doc(collections.exportJobs.doc(other)).set({ ...job, id: other, requestedBy, params: '{}' });
  await addRunning('own', producer.uid);
  await expect(start(producer, { format: 'xlsx' })).rejects.toThrow('Ya tiene 2 exportaciones');
  for (let number = 0; number < 8; number++) await addRunning(`other-${number}`, 'someone');
  await expect(start(admin)).rejects.toThrow('Hay 10 exportaciones');

  await stage.call(producer, 'cancelExport', { exportId: id });
  await work(id);
  expect([(await jobOf(id)).status, await piecesOf(id)]).toEqual(['cancelled', []]);
  await start(admin);
});

test('a small table comes back at once, and bad input is named', async () => {
  const ask = (input: object) =>
    stage.call(admin, 'startExport', {
      requestId: randomUUID(),
      table: 'members',
      format: 'csv',
      ...input,
    });
  const file = await ask({ params: { search: 'borrada' } });
  expect(file).toMatchObject({ kind: 'file', rows: 1, fileName: 'titulares-2027-01-31.csv' });
  expect(Buffer.from(file['base64'], 'base64').toString()).toContain('\r\nBorrada;');
  expect(await recordsIn(stage, collections.exportJobs)).toEqual([]);
  for (const input of [
    { table: 'constructor' },
    { format: 'pdf' },
    { params: 'x' },
    { params: null },
  ])
    await expect(ask(input)).rejects.toMatchObject({ code: 'invalid' });
  await expect(ask({ table: 'commissionSummary', params: { month: '2027-13' } })).rejects.toThrow(
    'Elija el mes',
  );
});

test('an erasure leaves its person in no stored file, finished or half made', async () => {
  const ready = await start();
  await beginExport(system(), ready);
  expect((await fileOf(ready)).toString()).toContain('Borrada');
  const running = await start();
  const wake = await stalledWorker(running, 2);
  expect(await piecesOf(running)).toHaveLength(1);

  const { id: requestId } = await client.call('makeRequest', { kind: 'deletion' });
  await stage.call('system', 'eraseMember', { requestId });
  expect(await filesUnder(stage, 'exports/')).toEqual([]);
  await wake();
  expect(await filesUnder(stage, 'exports/')).toEqual([]);
  for (const id of [ready, running]) {
    expect(await jobOf(id)).toMatchObject({ status: 'withdrawn', params: null });
    await expect(part(id)).rejects.toThrow('ya no está disponible');
  }
  expect(await directFile()).not.toContain('Borrada');
}, 120_000);
