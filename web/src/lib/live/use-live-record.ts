import type { Path } from '@cobijo/domain/shared/storage/collection';
import { doc } from 'firebase/firestore';
import { useMemo } from 'react';
import { useDocument } from 'react-firebase-hooks/firestore';
import { firestore } from '../firebase/firestore';
import { LISTEN_OPTIONS, useLiveState, useRetryableConverter } from './listening';
import type { Live } from './live';

/** One record, live. Null when the server has none there, or when there is no path to follow. */
export function useLiveRecord<Doc>(path: Path<Doc> | null): Live<Doc | null> {
  const { converter, retry } = useRetryableConverter<Doc>();
  const reference = path === null ? null : doc(firestore, path).withConverter(converter);
  const [snapshot, , error] = useDocument(reference, LISTEN_OPTIONS);
  const result = useMemo(
    () =>
      // For one render after the path changes, the hook still holds the previous record.
      snapshot?.ref.path === path
        ? {
            data: snapshot.data() ?? null,
            isEmpty: !snapshot.exists(),
            metadata: snapshot.metadata,
          }
        : undefined,
    [snapshot, path],
  );
  const live = useLiveState({ key: path ?? '', result, error, retry });
  return path === null ? { status: 'ready', data: null } : live;
}
