import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import { expect, test } from 'vitest';
import { merge, packBatch, unpackBatch } from './batches';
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

test('entries with no key stay in the order read', async () => {
  const entries = Array.from({ length: 700 }, (_, at): Entry => [[], `fila ${at}`]);
  expect(await throughBatches(entries)).toEqual(entries);
});

test('a batch that was cut short fails, and never gives a shorter file', async () => {
  const bytes = await packBatch([[[], 'fila']]);
  await expect(all(unpackBatch([bytes.subarray(0, -1)]))).rejects.toThrow('cut short');
});
