// A job sorts more rows than fit in memory by storing them in sorted batches, and merging those.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import type { StoredPiece } from '@cobijo/domain/registry/exports/records';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import type { Context } from '../context';
import { storePiece } from './job-files';
import { byKey, type Entry } from './read-table';

/** A batch is a row of blocks, each compressed alone and led by its length. */
const ENTRIES_PER_BLOCK = 50;
const LENGTH_BYTES = 4;

/** What a merge holds of Storage's bytes, shared among its batches. */
const MERGE_BYTES = 8 * 1024 * 1024;

export async function packBatch(entries: Entry[]): Promise<Buffer> {
  const packed: Buffer[] = [];
  for (const block of chunksOf(entries.toSorted(byKey), ENTRIES_PER_BLOCK)) {
    const bytes = await promisify(gzip)(JSON.stringify(block));
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32BE(bytes.length);
    packed.push(length, bytes);
  }
  return Buffer.concat(packed);
}

export async function* unpackBatch(ranges: AsyncIterable<Buffer> | Iterable<Buffer>) {
  let held = Buffer.alloc(0);
  for await (const range of ranges) {
    held = Buffer.concat([held, range]);
    while (held.length >= LENGTH_BYTES && held.length >= LENGTH_BYTES + held.readUInt32BE()) {
      const end = LENGTH_BYTES + held.readUInt32BE();
      const json = await promisify(gunzip)(held.subarray(LENGTH_BYTES, end));
      held = held.subarray(end);
      yield* JSON.parse(json.toString()) as Entry[];
    }
  }
  if (held.length > 0) throw new Error('A batch of an export was cut short');
}

/** Entries with the same key keep the order in which they were read, as in a sort in memory. */
export async function* merge(batches: AsyncIterator<Entry, void>[]): AsyncGenerator<Entry> {
  const heads: { entry: Entry; batch: number }[] = [];
  async function advance(batch: number) {
    const entry = (await batches[batch]?.next())?.value;
    if (!entry) return;
    let [low, high] = [0, heads.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const other = heads[middle];
      if (other && (byKey(other.entry, entry) || other.batch - batch) < 0) low = middle + 1;
      else high = middle;
    }
    heads.splice(low, 0, { entry, batch });
  }
  for (const batch of batches.keys()) await advance(batch);
  for (let head = heads.shift(); head; head = heads.shift()) {
    yield head.entry;
    await advance(head.batch);
  }
}

export const storeBatch = async (context: Context, exportId: string, entries: Entry[]) =>
  storePiece(context, exportId, await packBatch(entries));

async function* oneAfterAnother(batches: AsyncIterable<Entry>[]): AsyncGenerator<Entry> {
  for (const batch of batches) yield* batch;
}

/**
 * Every entry of the batches, in the file's order. A merge asks Storage for smaller ranges the more
 * batches there are, so a table with no order of its own is spared it.
 */
export function readBatches(
  context: Context,
  exportId: string,
  batches: StoredPiece[],
  isSorted: boolean,
) {
  const step = isSorted ? Math.ceil(MERGE_BYTES / batches.length) : MERGE_BYTES;
  async function* rangesOf({ sha256, size }: StoredPiece) {
    const file = context.bucket.file(storagePaths.exportPiece(exportId, sha256));
    for (let start = 0; start < size; start += step)
      yield (await file.download({ start, end: Math.min(start + step, size) - 1 }))[0];
  }
  return (isSorted ? merge : oneAfterAnother)(batches.map((batch) => unpackBatch(rangesOf(batch))));
}
