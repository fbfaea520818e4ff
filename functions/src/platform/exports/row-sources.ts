import { collections } from '@cobijo/domain/registry/collections';
import type { Snapshot } from '@cobijo/domain/registry/exports/records';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { Timestamp, type DocumentSnapshot, type Transaction } from 'firebase-admin/firestore';
import type { Context } from '../context';
import { toQuery } from '../store';
import type { RowSource } from './table';

const PAGE_SIZE = 1000;

/** Firestore answers for a past moment for an hour. */
const SNAPSHOT_SECONDS = 55 * 60;

/** The database can no longer be read as it was. */
export class SnapshotLost extends Error {}

/** By Firestore's clock, so that it holds every write that has been answered. */
export async function takeSnapshot({ db }: Context): Promise<Snapshot> {
  const { readTime } = await db.doc(collections.exportJobs.doc('none')).get();
  return { seconds: readTime.seconds, nanoseconds: readTime.nanoseconds };
}

function readAsOf<Result>(
  { db }: Context,
  { seconds, nanoseconds }: Snapshot,
  read: (transaction: Transaction) => Promise<Result>,
) {
  if (Date.now() / 1000 - seconds > SNAPSHOT_SECONDS) throw new SnapshotLost();
  return db.runTransaction(read, { readOnly: true, readTime: new Timestamp(seconds, nanoseconds) });
}

interface QueryOptions {
  /** When set, only these are fetched of each record. */
  fields?: readonly string[];
  /** For records that each hold many rows. */
  pageSize?: number;
  /** How many rows to expect, where that is known or a count of the records would mislead. */
  size?: number;
}

/**
 * A query's records, turned into rows a page at a time, for rows that need further reads. Every
 * page is of the same moment, so a record that changes meanwhile is neither lost nor read twice.
 */
export function fromQueryPages<Doc, Row>(
  shape: QueryShape<Doc>,
  groupsOf: (records: Doc[]) => Row[][] | Promise<Row[][]>,
  { fields, pageSize = PAGE_SIZE, size }: QueryOptions = {},
): RowSource<Row> {
  // A page starts after a record, which must then hold the fields that order the query.
  const ordering = [
    ...shape.where.filter(([, operator]) => /^[<>]/.test(operator)).map(([field]) => field),
    ...(shape.orderBy ? [shape.orderBy[0]] : []),
  ].filter((field) => !fields?.some((asked) => `${field}.`.startsWith(`${asked}.`)));
  return {
    count: async ({ db }) => size ?? (await toQuery(db, shape).count().get()).data().count,
    async *pages(context, snapshot, cursor) {
      const all = toQuery(context.db, shape).limit(pageSize);
      const query = fields ? all.select(...new Set([...fields, ...ordering])) : all;
      let last: DocumentSnapshot | undefined;
      if (cursor) {
        const doc = context.db.doc(shape.from.doc(cursor));
        last = await readAsOf(context, snapshot, (reader) => reader.get(doc));
        if (!last.exists) throw new SnapshotLost();
      }
      for (;;) {
        const page = last ? query.startAfter(last) : query;
        const { docs } = await readAsOf(context, snapshot, (reader) => reader.get(page));
        last = docs.at(-1);
        if (!last) return;
        const groups = await groupsOf(docs.map((doc) => doc.data() as Doc));
        yield { groups, read: docs.length, cursor: last.id };
        if (docs.length < pageSize) return;
      }
    },
  };
}

/** A query's records, each of which gives any number of rows. */
export const fromQuery = <Doc, Row>(
  shape: QueryShape<Doc>,
  rowsOf: (record: Doc) => Row[],
  options?: QueryOptions,
) => fromQueryPages(shape, (records) => records.map(rowsOf), options);

/** For the few rows that are already in hand. */
export const fromRows = <Row>(rows: Row[]): RowSource<Row> => ({
  count: () => Promise.resolve(rows.length),
  pages: (_context, _snapshot, cursor) =>
    cursor ? [] : [{ groups: rows.map((row) => [row]), read: rows.length, cursor: 'end' }],
});
