import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import {
  collection,
  orderBy,
  query,
  where,
  type DocumentData,
  type FirestoreDataConverter,
  type SnapshotMetadata,
} from 'firebase/firestore';
import { useState } from 'react';
import { firestore } from '../firebase/firestore';
import type { Live } from './live';

/** Without it, the server's confirmation of an unchanged result would never be reported. */
export const LISTEN_OPTIONS = { snapshotListenOptions: { includeMetadataChanges: true } };

export const toQuery = <Doc>(shape: QueryShape<Doc>) =>
  query(
    collection(firestore, shape.from.path),
    ...shape.where.map((filter) => where(...filter)),
    ...(shape.orderBy ? [orderBy(...shape.orderBy)] : []),
  );

// Only operations write records, so what is stored has the type that its path names.
const newConverter = <Doc>(): FirestoreDataConverter<Doc> => ({
  fromFirestore: (snapshot) => snapshot.data() as Doc,
  toFirestore: (record) => record as DocumentData,
});

/** A failed listener is dead for good. A new converter makes an unequal query, which listens anew. */
export function useRetryableConverter<Doc>() {
  const [converter, setConverter] = useState(newConverter<Doc>);
  return { converter, retry: () => setConverter(newConverter<Doc>()) };
}

interface Heard<Data> {
  /** Names what is being listened to. */
  key: string;
  result: { data: Data; isEmpty: boolean; metadata: SnapshotMetadata } | undefined;
  error: Error | undefined;
  retry: () => void;
}

/** Offline, Firestore answers from its empty cache. That is not the server saying "no record". */
export function useLiveState<Data>({ key, result, error, retry }: Heard<Data>): Live<Data> {
  const [confirmedKey, setConfirmedKey] = useState<string>();
  const isFromServer = result?.metadata.fromCache === false;
  if (isFromServer && confirmedKey !== key) setConfirmedKey(key);

  if (error) return { status: 'error', retry };
  if (!result) return { status: 'loading' };
  if (result.isEmpty && !isFromServer && confirmedKey !== key) return { status: 'offline' };
  return { status: 'ready', data: result.data };
}
