import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import type { Path } from '@cobijo/domain/shared/storage/collection';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { toQuery } from '../../platform/store';

/** Lets a preview and a transaction judge a credit by the same code. */
export interface Reader {
  /** The records that exist. */
  getAll: <Doc>(paths: Path<Doc>[]) => Promise<Doc[]>;
  list: <Doc>(shape: QueryShape<Doc>, limit?: number) => Promise<Doc[]>;
}

export const plainReader = ({ db }: Context): Reader => ({
  async getAll<Doc>(paths: Path<Doc>[]) {
    const docs = paths.length > 0 ? await db.getAll(...paths.map((path) => db.doc(path))) : [];
    return docs.filter(({ exists }) => exists).map((doc) => doc.data() as Doc);
  },
  async list<Doc>(shape: QueryShape<Doc>, limit?: number) {
    const query = toQuery(db, shape);
    const { docs } = await (limit ? query.limit(limit) : query).get();
    return docs.map((doc) => doc.data() as Doc);
  },
});

/**
 * Locks records, but no query, which would hold up other members' payments. Read the member first:
 * whatever changes their payments, or links a row to one, also writes the member.
 */
export const lockingReader = (change: Change): Reader => ({
  ...plainReader(change.context),
  async getAll<Doc>(paths: Path<Doc>[]) {
    if (paths.length > 0) await change.prefetch(paths);
    const records = await Promise.all(paths.map((path) => change.get(path)));
    return records.flatMap((record) => (record === null ? [] : [record]));
  },
});

/** Firestore's limit on the values of one `in`. */
const VALUES_PER_QUERY = 30;

export async function listForEach<Doc>(
  reader: Pick<Reader, 'list'>,
  values: readonly string[],
  shapeFor: (values: string[]) => QueryShape<Doc>,
): Promise<Doc[]> {
  const batches = chunksOf([...new Set(values)], VALUES_PER_QUERY);
  return (await Promise.all(batches.map((batch) => reader.list(shapeFor(batch))))).flat();
}
