import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Live } from './live';
import { useLiveList } from './use-live-list';

/** The first record of a query, live, or null when it has none. */
export function useLatest<Doc>(shape: QueryShape<Doc> | null): Live<Doc | null> {
  const page = useLiveList(shape, 1);
  return page.status === 'ready' ? { status: 'ready', data: page.data.rows[0] ?? null } : page;
}
