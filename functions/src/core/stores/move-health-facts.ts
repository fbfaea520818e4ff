import { carriesHealth } from '@cobijo/domain/cover/health/separate-health';
import type { Member } from '@cobijo/domain/people/members/records';
import { separateNote } from '@cobijo/domain/registry/audit/separate-note';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { transact, type Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { pagesOf } from '../../platform/pages';
import { everyRecord } from '../../platform/store';
import { refreshMember } from './member-store';

const RECORDS_AT_ONCE = 16;

async function moveNote(change: Change, entryId: string): Promise<void> {
  const entry = await change.get(collections.audit.doc(entryId));
  const parts = entry && separateNote(entry);
  if (!parts) return;
  change.set(collections.audit, parts.entry);
  change.set(collections.healthNotes, parts.note);
}

async function moveFacts(change: Change, memberId: string): Promise<void> {
  if (await change.get(collections.members.doc(memberId))) await refreshMember(change, memberId);
}

/**
 * Takes the health facts that release 1.0.0 stored out of members and audit entries. Run it before
 * anyone gets a role that may read those but not health. It is safe to repeat, and to cut short.
 */
export async function moveHealthFacts(context: Context): Promise<void> {
  const moves: ((change: Change) => Promise<void>)[] = [];
  const members = await everyRecord(context.db, collections.members.path, {})
    .select('family')
    .get();
  for (const doc of members.docs) {
    const { family = [] } = doc.data() as Partial<Member>;
    if (family.some(carriesHealth)) moves.push((change) => moveFacts(change, doc.id));
  }
  for await (const entries of pagesOf(context, queries.auditWithHealthNotes())) {
    for (const { id } of entries.filter(separateNote)) moves.push((change) => moveNote(change, id));
  }
  const left = moves.values();
  const work = async () => {
    for (const move of left) await transact(context, move);
  };
  await Promise.all(Array.from({ length: RECORDS_AT_ONCE }, work));
}
