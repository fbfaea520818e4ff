import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import {
  limit,
  query,
  queryEqual,
  startAfter,
  type QueryDocumentSnapshot,
} from 'firebase/firestore';
import { useMemo, useState } from 'react';
import { useCollection } from 'react-firebase-hooks/firestore';
import { LISTEN_OPTIONS, toQuery, useLiveState, useRetryableConverter } from './listening';
import type { Live } from './live';

export interface ListPage<Doc> {
  rows: Doc[];
  /** From 1. */
  number: number;
  next: (() => void) | null;
  previous: (() => void) | null;
}

interface Trail<Doc> {
  shapeKey: string;
  /** The last row of each earlier page. */
  cursors: QueryDocumentSnapshot<Doc>[];
}

const NO_ROWS: ListPage<never> = { rows: [], number: 1, next: null, previous: null };

/**
 * One page of a query, live. It reads one row more than it shows, to know if another follows.
 * With no query it reads nothing, and is empty.
 */
export function useLiveList<Doc>(
  shape: QueryShape<Doc> | null,
  pageSize: number,
): Live<ListPage<Doc>> {
  const { converter, retry } = useRetryableConverter<Doc>();
  const shapeKey = JSON.stringify(shape);
  const [trail, setTrail] = useState<Trail<Doc>>({ shapeKey, cursors: [] });
  const cursors = trail.shapeKey === shapeKey ? trail.cursors : [];
  const cursor = cursors.at(-1);
  const pageQuery =
    shape &&
    query(
      toQuery(shape).withConverter(converter),
      ...(cursor ? [startAfter(cursor)] : []),
      limit(pageSize + 1),
    );
  const [heard, , error] = useCollection(pageQuery, LISTEN_OPTIONS);
  const rows = useMemo(
    () => heard?.docs.slice(0, pageSize).map((row) => row.data()) ?? [],
    [heard, pageSize],
  );
  // For one render after the query changes, the hook still holds the previous rows.
  const snapshot = heard && pageQuery && queryEqual(heard.query, pageQuery) ? heard : undefined;

  const previous = cursor ? () => setTrail({ shapeKey, cursors: cursors.slice(0, -1) }) : null;
  const last = snapshot && snapshot.size > pageSize ? snapshot.docs[pageSize - 1] : undefined;
  const next = last ? () => setTrail({ shapeKey, cursors: [...cursors, last] }) : null;
  // A later page whose rows have all left gives way to the one before it.
  if (snapshot?.empty && !snapshot.metadata.fromCache) previous?.();

  const result = snapshot && {
    data: { rows, number: cursors.length + 1, next, previous },
    isEmpty: snapshot.empty,
    metadata: snapshot.metadata,
  };
  const live = useLiveState({ key: `${shapeKey}${cursor?.id ?? ''}`, result, error, retry });
  return shape ? live : { status: 'ready', data: NO_ROWS };
}
