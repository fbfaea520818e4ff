import {
  MOVEMENT_FIELDS,
  type MovementSource,
} from '@cobijo/domain/cover/movements/member-movements';
import type { Movement } from '@cobijo/domain/cover/movements/movement';
import type { MovementHistory } from '@cobijo/domain/cover/movements/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Context } from '../../../platform/context';
import { everyRecordById } from '../../../platform/store';
import { readMovements } from './read-movements';

export interface Household {
  memberId: string;
  /** Null once erased. */
  member: MovementSource | null;
  actual: Movement[];
  reported: Movement[];
}

/**
 * The next members by id, with the erased ones among them. `lastId` is null on the last page.
 * Histories are read after members, so someone erased in between is in one list or both.
 */
export async function householdsAfter(context: Context, afterId: string, size: number) {
  const pageOf = (path: string) => {
    const all = everyRecordById(context.db, path).limit(size);
    return afterId ? all.startAfter(afterId) : all;
  };
  const { docs: memberDocs } = await pageOf(collections.members.path)
    .select(...MOVEMENT_FIELDS)
    .get();
  const lastMemberId = memberDocs[size - 1]?.id;
  const ofHistories = pageOf(collections.movementHistories.path);
  const { docs } = await (lastMemberId ? ofHistories.endAt(lastMemberId) : ofHistories).get();
  const lastId = docs[size - 1]?.id ?? lastMemberId ?? null;

  const inPage = memberDocs
    .filter(({ id }) => lastId === null || id <= lastId)
    .map((doc) => doc.data() as MovementSource);
  const members = new Map(inPage.map((member) => [member.id, member]));
  const histories = new Map(docs.map((doc) => [doc.id, doc.data() as MovementHistory]));
  const movements = await readMovements(context, inPage);
  const households = [...new Set([...members.keys(), ...histories.keys()])].map(
    (memberId): Household => {
      const { reported = [], atErasure } = histories.get(memberId) ?? {};
      const actual = atErasure ?? movements.get(memberId) ?? reported;
      return { memberId, member: members.get(memberId) ?? null, actual, reported };
    },
  );
  return { households, lastId };
}
