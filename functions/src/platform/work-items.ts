// Keeps the staff's queue in step with the records, so that no operation has to think of it.
import { isDeepStrictEqual } from 'node:util';
import { fullName } from '@cobijo/domain/people/members/records';
import { staffRolesOf } from '@cobijo/domain/people/staff/records';
import { workIdOf, workItemOf } from '@cobijo/domain/people/work/item';
import type { WorkKind } from '@cobijo/domain/people/work/kind';
import type { WorkItem } from '@cobijo/domain/people/work/records';
import { collections } from '@cobijo/domain/registry/collections';
import { WORK_KINDS } from '@cobijo/domain/registry/work';
import { ERASED_NAME } from '@cobijo/domain/shared/personal-data/declaration';
import type { Collection, Path } from '@cobijo/domain/shared/storage/collection';
import type { Stored } from '@cobijo/domain/shared/storage/stored';

export type NamedKind = [name: string, kind: WorkKind<Stored>];

interface Reader {
  get: <Doc>(path: Path<Doc>) => Promise<Doc | null>;
}

interface Writer extends Reader {
  set: (collection: Collection<WorkItem>, item: WorkItem) => void;
  delete: (path: string) => void;
}

const idIn = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** The kinds of work that the record at a path can have. */
export const kindsAt = (path: string): NamedKind[] =>
  Object.entries(WORK_KINDS).filter(([, { waiting }]) => waiting.from.doc(idIn(path)) === path);

export const itemPathOf = (kind: string, path: string) =>
  collections.work.doc(workIdOf(kind, idIn(path)));

/** The row that a record should have in the queue, or null. */
export async function itemFor(
  reader: Reader,
  named: NamedKind,
  record: Stored | null,
): Promise<WorkItem | null> {
  const work = record && named[1].workOf(record);
  if (!work) return null;
  const { memberId, subject, assigneeId } = work;
  const member = memberId && !subject ? await reader.get(collections.members.doc(memberId)) : null;
  const grant = assigneeId ? await reader.get(collections.roles.doc(assigneeId)) : null;
  return workItemOf(named, record.id, work, {
    memberName: member ? fullName(member) : ERASED_NAME,
    assigneeRoles: staffRolesOf(grant),
  });
}

/** Whether a record's change alters any work that it asks for. */
export const altersWork = (path: string, before: Stored | null, after: Stored | null) =>
  kindsAt(path).some(
    ([, { workOf }]) => !isDeepStrictEqual(before && workOf(before), after && workOf(after)),
  );

/** Writes what a record's change does to the queue. `before` is undefined when it was not read. */
export async function followInQueue(
  writer: Writer,
  path: string,
  before: Stored | null | undefined,
  after: Stored | null,
): Promise<boolean> {
  let isMoved = false;
  for (const named of kindsAt(path)) {
    const [name, { workOf }] = named;
    const item = await itemFor(writer, named, after);
    if (item) writer.set(collections.work, item);
    else if (before === undefined || (before && workOf(before)))
      writer.delete(itemPathOf(name, path));
    else continue;
    isMoved = true;
  }
  return isMoved;
}
