import type { Holder } from '@cobijo/domain/business/figures/tally';
import { replayTerms } from '@cobijo/domain/membership/replay';
import type { Member } from '@cobijo/domain/people/members/records';
import { producerIdOn } from '@cobijo/domain/producers/commission';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { dayOf, type Day } from '@cobijo/domain/shared/calendar/days';
import type { Context } from '../../../platform/context';
import { list, read } from '../../../platform/store';

const MOST_RECORDS = 100;

/** The member's record holds their latest term. Only an earlier one needs the ledger. */
async function loadTerms(context: Context, member: Member) {
  const { terms, birthDate, ledgerIds, membership } = member;
  if (terms.length < 2) return membership.term ? [membership.term] : [];
  const entries = await Promise.all(
    ledgerIds.map((id) => read(context, collections.ledger.doc(id))),
  );
  return replayTerms({ terms, birthDate, ledger: entries.filter((entry) => entry !== null) });
}

async function loadReasons(context: Context, { id, terms }: Member, since: Day) {
  const hasCancelled = terms.some(
    ({ ending }) => ending?.reason === 'cancellation' && ending.endsOn >= since,
  );
  const query = queries.requestsOfWith(id, 'done');
  const requests = hasCancelled ? await list(context, query, MOST_RECORDS) : [];
  return new Map(
    requests.flatMap(({ effect, leavingReason }) =>
      leavingReason && effect?.kind === 'ends' ? [[effect.endsOn, leavingReason] as const] : [],
    ),
  );
}

/** Signing up here gives the health consent at that same moment, which spares most the query. */
async function wasImported(context: Context, member: Member, since: Day) {
  const { id, terms, healthConsent, createdAt } = member;
  if (terms[0]?.declarationId === null) return true;
  if (healthConsent?.at === createdAt || dayOf(createdAt) < since) return false;
  const marks = queries.recordsWith(collections.reservations, 'memberId', id);
  return (await list(context, marks, MOST_RECORDS)).some((each) => each.id.startsWith('import-'));
}

/** Most holders cost no further read. Nothing before `since` is counted, so it is not looked up. */
export const loadHolder = async (
  context: Context,
  member: Member,
  since: Day,
): Promise<Omit<Holder, 'reported'>> => ({
  member,
  terms: await loadTerms(context, member),
  isImported: await wasImported(context, member, since),
  reasons: await loadReasons(context, member, since),
  producerOn: (day) => producerIdOn(member, day),
});
