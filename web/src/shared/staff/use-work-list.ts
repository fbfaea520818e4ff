import { partsOfWorkId, WORK_PARAMETER } from '@cobijo/domain/people/work/item';
import { queries } from '@cobijo/domain/registry/queries';
import { isWorkKind, WORK_KINDS, type WorkKindName } from '@cobijo/domain/registry/work';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import { useSearchParams } from 'react-router-dom';
import type { Live } from '@/lib/live/live';
import { useLiveList, type ListPage } from '@/lib/live/use-live-list';

/** The item of the queue that this screen was opened on, if any. */
export function useOpenedWork() {
  const id = useSearchParams()[0].get(WORK_PARAMETER) ?? '';
  const { kind, recordId } = partsOfWorkId(id);
  return isWorkKind(kind) && recordId && !id.includes('/') ? { id, kind, recordId } : null;
}

export interface WorkPage<Doc> extends ListPage<Doc> {
  /** It holds only the record that was opened, so its being empty says nothing of the rest. */
  isOneItem: boolean;
}

/**
 * A list like `useLiveList`'s. On a screen opened from the queue it has that one record while it
 * waits, or none if it is of another kind. With no kinds it is always the whole list.
 */
export function useWorkList<Doc extends Stored>(
  kinds: WorkKindName | WorkKindName[],
  shape: QueryShape<Doc>,
  pageSize: number,
): Live<WorkPage<Doc>> {
  const opened = useOpenedWork();
  const own = [kinds].flat();
  const one = own.length > 0 ? opened : null;
  const query = one ? queries.recordsWith<Stored>(shape.from, 'id', one.recordId) : shape;
  const list = useLiveList(query as QueryShape<Doc>, pageSize);
  if (list.status !== 'ready') return list;
  const rows = list.data.rows.filter(
    (row) => !one || (own.includes(one.kind) && WORK_KINDS[one.kind].workOf(row)),
  );
  return { status: 'ready', data: { ...list.data, rows, isOneItem: !!one } };
}
