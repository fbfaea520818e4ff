import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { useState } from 'react';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';

const AT_FIRST = 10;
const AT_MOST = 1000;

/** The records behind a filter's options: a few to open the screen, and all once it is reached for. */
export function useFilterOptions<Doc>(shape: QueryShape<Doc>) {
  const [size, setSize] = useState(AT_FIRST);
  const heard = dataOf(useLiveList(shape, size))?.rows;
  // The few stay on show while the rest arrive.
  const [rows, setRows] = useState<Doc[]>([]);
  if (heard && heard !== rows) setRows(heard);
  const widen = () => setSize(AT_MOST);
  return { rows, selectProps: { onFocus: widen, onPointerEnter: widen } };
}
