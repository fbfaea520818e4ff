import { partsOfWorkId, WORK_PARAMETER } from '@cobijo/domain/people/work/item';
import { queries } from '@cobijo/domain/registry/queries';
import { WORK_KINDS, type WorkKindName } from '@cobijo/domain/registry/work';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import { useSearchParams } from 'react-router-dom';
import type { Live } from '@/lib/live/live';
import { useLiveList, type ListPage } from '@/lib/live/use-live-list';

const isKind = (name: string): name is WorkKindName => Object.hasOwn(WORK_KINDS, name);

/** The item of the queue that this screen was opened on, if any. */
export function useOpenedWork() {
  const id = useSearchParams()[0].get(WORK_PARAMETER) ?? '';
  const { kind, recordId } = partsOfWorkId(id);
  return isKind(kind) && recordId && !id.includes('/') ? { id, kind, recordId } : null;
}

export interface WorkPage<Doc> extends ListPage<Doc> {
  /** It holds only the record that was opened, so its being empty says nothing of the rest. */
  isOneItem: boolean;
}

/** A list like `useLiveList`'s. Opened from the queue, it has that one record for as long as it waits. */
export function useWorkList<Doc extends Stored>(
  kinds: WorkKindName | WorkKindName[],
  shape: QueryShape<Doc>,
  pageSize: number,
): Live<WorkPage<Doc>> {
  const opened = useOpenedWork();
  const own = opened && [kinds].flat().includes(opened.kind) ? opened : null;
  const one = own && queries.recordsWith<Stored>(shape.from, 'id', own.recordId);
  const list = useLiveList((one ?? shape) as QueryShape<Doc>, pageSize);
  if (list.status !== 'ready') return list;
  const rows = own ? list.data.rows.filter(WORK_KINDS[own.kind].workOf) : list.data.rows;
  return { status: 'ready', data: { ...list.data, rows, isOneItem: !!own } };
}
