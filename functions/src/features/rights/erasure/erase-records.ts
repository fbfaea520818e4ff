import { collections } from '@cobijo/domain/registry/collections';
import { PERSONAL_DATA_RULES } from '@cobijo/domain/registry/personal-data';
import {
  DELETE,
  DELETE_WITH_MEMBER,
  type Person,
  type PersonalDataRule,
} from '@cobijo/domain/shared/personal-data/declaration';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import type { Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { deleteFile } from '../../../platform/files/bucket';
import { refreshWork } from '../../../platform/refresh-work';
import { altersWork } from '../../../platform/work-items';
import { findRecords } from '../personal-data/find-records';

/** Deletes the member's own record, and those that must not outlive it for even a moment. */
export function deleteMember(change: Change, person: Person): void {
  const rules = PERSONAL_DATA_RULES.filter(({ erase }) => erase === DELETE_WITH_MEMBER);
  for (const search of rules.flatMap(({ find }) => find(person))) {
    if (search.kind !== 'path') throw new Error('DELETE_WITH_MEMBER needs a search by path');
    change.delete(search.path);
  }
}

async function emptyFolder(context: Context, prefix: string): Promise<void> {
  const [files] = await context.bucket.getFiles({ prefix });
  for (const { name } of files) await deleteFile(context, name);
}

async function applyRule(context: Context, rule: PersonalDataRule<object>, person: Person) {
  const { erase, ownFile } = rule;
  if (erase !== DELETE && typeof erase !== 'function') return;
  const now = context.now().toISOString();
  for await (const page of findRecords(context, rule, person)) {
    const batch = context.db.batch();
    for (const { path, record } of page) {
      const revision = erase === DELETE ? DELETE : erase(record, person, now);
      if (revision === DELETE) {
        // The bytes go first, because the record is all that leads to them.
        if (ownFile) await deleteFile(context, ownFile(record));
        batch.delete(context.db.doc(path));
      } else if (!('keptBecause' in revision)) batch.update(context.db.doc(path), revision);
    }
    await batch.commit();
    for (const { path, record } of page)
      if (altersWork(path, record as Stored, null)) await refreshWork(context, path);
  }
}

/** Does what each collection declares, to the files and then to the records. It can be repeated. */
export async function eraseRecords(context: Context, person: Person): Promise<void> {
  for (const folder of PERSONAL_DATA_RULES.flatMap(({ folders }) => folders?.(person) ?? []))
    await emptyFolder(context, folder);
  for (const rule of PERSONAL_DATA_RULES) await applyRule(context, rule, person);
  // Another version may have left something beneath the member that this one does not declare.
  await context.db.recursiveDelete(context.db.doc(collections.members.doc(person.id)));
}
