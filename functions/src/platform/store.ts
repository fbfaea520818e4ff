import type { Path } from '@cobijo/domain/shared/storage/collection';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { SCHEMA_VERSION, type Stored } from '@cobijo/domain/shared/storage/stored';
import { AggregateField, FieldPath, type Firestore, type Query } from 'firebase-admin/firestore';

interface HasDatabase {
  db: Firestore;
}

export const stored = (id: string): Stored => ({ id, schemaVersion: SCHEMA_VERSION });

export function toQuery(db: Firestore, { from, where, orderBy }: QueryShape<unknown>): Query {
  const filtered = where.reduce<Query>(
    (query, filter) => query.where(...filter),
    db.collection(from.path),
  );
  return orderBy ? filtered.orderBy(...orderBy) : filtered;
}

export async function read<Doc>({ db }: HasDatabase, path: Path<Doc>): Promise<Doc | null> {
  return ((await db.doc(path).get()).data() as Doc | undefined) ?? null;
}

export async function list<Doc>(
  { db }: HasDatabase,
  shape: QueryShape<Doc>,
  limit: number,
): Promise<Doc[]> {
  const { docs } = await toQuery(db, shape).limit(limit).get();
  return docs.map((doc) => doc.data() as Doc);
}

export async function totalOf({ db }: HasDatabase, shape: QueryShape<unknown> & { sum: string }) {
  const total = AggregateField.sum(shape.sum);
  return (await toQuery(db, shape).aggregate({ total }).get()).data().total;
}

/** Every record by id, which needs no index. `isBeneath` takes that collection under any record. */
export function everyRecord(
  db: Firestore,
  name: string,
  { isBeneath = false, idPrefix = '' }: { isBeneath?: boolean; idPrefix?: string },
): Query {
  const all = isBeneath ? db.collectionGroup(name) : db.collection(name);
  if (!idPrefix) return all;
  const id = FieldPath.documentId();
  return all.where(id, '>=', idPrefix).where(id, '<', `${idPrefix}~`);
}

/** The same for a top-level collection, in a form whose pages can start and end at an id. */
export const everyRecordById = (db: Firestore, name: string): Query =>
  db.collection(name).orderBy(FieldPath.documentId());
