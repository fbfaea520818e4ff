import type { Snapshot } from '@cobijo/domain/registry/exports/records';
import { sumOf } from '@cobijo/domain/shared/money';
import type { Cell } from '@cobijo/domain/shared/tables/columns';
import type { Context } from '../context';
import type { Table } from './table';

/** A record's place in the order, and its rows of cells as JSON, which takes far less memory. */
export type Entry = [key: string[], rows: string];

const { compare } = new Intl.Collator('es');

export function byKey([a]: Entry, [b]: Entry): number {
  for (const [at, text] of a.entries()) {
    const order = compare(text, b[at] ?? '');
    if (order !== 0) return order;
  }
  return 0;
}

export const sizeOfTable = async (context: Context, { sources }: Table) =>
  sumOf(await Promise.all(sources.map((source) => source.count(context))));

/** A table's entries, a page at a time. Each page's cursor gives those after it. */
export async function* readTable(
  context: Context,
  { sources, columns, sortBy }: Table,
  snapshot: Snapshot,
  cursor = '0/',
) {
  const [first, after] = cursor.split('/');
  const entryOf = (rows: unknown[]): Entry => [
    sortBy?.(rows[0]) ?? [],
    JSON.stringify(rows.map((row) => columns.map((column) => column.valueOf(row)))),
  ];
  for (const [at, source] of sources.entries()) {
    if (at < Number(first)) continue;
    for await (const page of source.pages(context, snapshot, at === Number(first) ? after : '')) {
      const entries = page.groups.filter((rows) => rows.length > 0).map(entryOf);
      yield { entries, read: page.read, cursor: `${at}/${page.cursor}` };
    }
  }
}

/** The rows of entries that are in order, counted in `counts` as they pass. */
export async function* rowsIn(
  entries: AsyncIterable<Entry>,
  counts: { records: number; rows: number },
): AsyncGenerator<Cell[]> {
  for await (const [, json] of entries) {
    const rows = JSON.parse(json) as Cell[][];
    counts.records++;
    counts.rows += rows.length;
    yield* rows;
  }
}
