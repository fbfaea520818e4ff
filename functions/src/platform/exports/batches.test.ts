import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import { expect, test } from 'vitest';
import type { Context } from '../context';
import { merge, packBatch, readBatches, unpackBatch } from './batches';
import { byKey, type Entry } from './read-table';

const NAMES = ['Zapata', 'Ñandú', 'álvarez', 'Núñez', 'Alvarez', 'Olmos', 'de la Torre'];

async function all(entries: AsyncIterable<Entry>) {
  const found: Entry[] = [];
  for await (const entry of entries) found.push(entry);
  return found;
}

/** As Storage gives a batch: in ranges that know nothing of its blocks. */
const rangesOf = (bytes: Buffer) => chunksOf([...bytes], 37).map((range) => Buffer.from(range));

async function throughBatches(entries: Entry[]) {
  const batches = await Promise.all(chunksOf(entries, 230).map(packBatch));
  return all(merge(batches.map((bytes) => unpackBatch(rangesOf(bytes)))));
}

test('merged batches give what one sort in memory gives, ties included', async () => {
  const entries = Array.from({ length: 1000 }, (_, at): Entry => [
    [NAMES[(at * 5) % 7]!, NAMES[at % 3]!],
    `fila ${at}`,
  ]);
  const merged = await throughBatches(entries);
  expect(merged).toEqual(entries.toSorted(byKey));
  expect([...new Set(merged.map(([[name]]) => name))].join()).toBe(
    'Alvarez,álvarez,de la Torre,Núñez,Ñandú,Olmos,Zapata',
  );
});

test('entries with no key stay in the order read, at one request a batch', async () => {
  const entries = Array.from({ length: 700 }, (_, at): Entry => [[], `fila ${at}`]);
  const stored = await Promise.all(chunksOf(entries, 230).map(packBatch));
  const asked: number[] = [];
  const file = (path: string) => ({
    download({ start, end }: { start: number; end: number }) {
      asked.push(Number(path.at(-1)));
      return Promise.resolve([stored[asked.at(-1)!]!.subarray(start, end + 1)]);
    },
  });
  const context = { bucket: { file } } as unknown as Context;
  const batches = stored.map(({ length }, at) => ({ sha256: String(at), size: length }));
  expect(await all(readBatches(context, 'job', batches, false))).toEqual(entries);
  expect(asked).toEqual([0, 1, 2, 3]);
});

test('a batch that was cut short fails, and never gives a shorter file', async () => {
  const bytes = await packBatch([[[], 'fila']]);
  await expect(all(unpackBatch([bytes.subarray(0, -1)]))).rejects.toThrow('cut short');
});
