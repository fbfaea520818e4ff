import type { FigureCount } from '@cobijo/domain/business/figures/records';
import { countHolder, countMovements } from '@cobijo/domain/business/figures/tally';
import type { MovementHistory } from '@cobijo/domain/cover/movements/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { addMonths } from '@cobijo/domain/shared/calendar/days';
import { loadPriceList } from '../../../core/stores/price-list';
import type { Context } from '../../../platform/context';
import { everyRecordById } from '../../../platform/store';
import { loadHolder } from './load-holder';

export const MEMBERS_PER_PAGE = 300;

/** Told of a member who could not be counted. The count goes on without them. */
export type OnFailure = (memberId: string, error: unknown) => void;

function recordsAfter({ db }: Context, { path }: { path: string }, id: string | null) {
  const all = everyRecordById(db, path);
  return id ? all.startAfter(id) : all;
}

/** The histories of the same range of ids, which includes those of erased members. */
async function readPage(context: Context, afterId: string | null) {
  const { docs } = await recordsAfter(context, collections.members, afterId)
    .limit(MEMBERS_PER_PAGE)
    .get();
  const lastId = docs.length < MEMBERS_PER_PAGE ? undefined : docs.at(-1)?.id;
  const range = recordsAfter(context, collections.movementHistories, afterId);
  const histories = await (lastId ? range.endAt(lastId) : range).get();
  return {
    lastId,
    members: docs.map((doc) => ({ ...doc.data(), id: doc.id }) as Member),
    histories: new Map(histories.docs.map((doc) => [doc.id, doc.data() as MovementHistory])),
  };
}

/** The count with its next page of members in it. It writes nothing. */
export async function countPage(context: Context, before: FigureCount, onFailure: OnFailure) {
  const { members, histories, lastId } = await readPage(context, before.lastMemberId);
  const prices = await loadPriceList(context);
  const tally = structuredClone(before.tally);
  const since = addMonths(tally.day, -tally.months.length);
  async function add(member: Member) {
    const reported = histories.get(member.id)?.reported ?? [];
    histories.delete(member.id);
    try {
      countHolder(tally, { ...(await loadHolder(context, member, since)), reported }, prices);
    } catch (error) {
      tally.skipped++;
      onFailure(member.id, error);
    }
  }
  await Promise.all(members.map(add));
  for (const { atErasure, reported } of histories.values())
    if (atErasure) countMovements(tally, atErasure, reported);
  return { count: { ...before, tally, lastMemberId: lastId ?? null }, isLast: !lastId };
}
