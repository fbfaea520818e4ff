import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { effectOf, needsAdmin } from '@cobijo/domain/rights/requests/effect';
import { endingStepsFor, isMadeNeedlessBy } from '@cobijo/domain/rights/requests/ending-steps';
import {
  isEndingKind,
  refundIdOf,
  type Effect,
  type EndingKind,
  type MemberRequest,
} from '@cobijo/domain/rights/requests/records';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { loadPartialRefunds } from '../../../core/ledger/load-partial-refunds';
import { loadDecreedDays } from '../../../core/stores/decreed-days';
import { closeOpenOrder } from '../../../core/stores/order-store';
import { closed, saveRequest, tellAdmin, tellMember } from '../../../core/stores/request-store';
import {
  markSubscriptionForSync,
  loadLiveSubscription,
} from '../../../core/stores/subscription-store';
import type { Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { read } from '../../../platform/store';
import { trySyncSubscription } from '../../billing/cards/stop-debit';
import { applyEnding } from '../../cover/terms/end-term';
import { scheduleCardRefund, tryRefundCards } from '../../billing/cards/refund-cards';

export type EndingRequest = MemberRequest & { kind: EndingKind };

export const isEndingRequest = (request: MemberRequest): request is EndingRequest =>
  isEndingKind(request.kind);

/** What an admin has seen and lets pass. */
interface Waivers {
  acceptsLate?: boolean;
  acceptsClaims?: boolean;
}

export async function previewEffect(
  change: Change,
  member: Member,
  request: EndingRequest,
  { acceptsLate, acceptsClaims }: Waivers = {},
): Promise<Effect> {
  return effectOf(request, {
    membership: member.membership,
    ledger: await loadPartialRefunds(change, await loadLedger(change, member)),
    today: change.today,
    decreed: await loadDecreedDays(change.context),
    acceptsLate,
    claims: acceptsClaims ? [] : member.claims,
  });
}

async function applyEffect(
  change: Change,
  member: Member,
  { kind, code }: EndingRequest,
  effect: Effect,
) {
  const steps = endingStepsFor(kind, effect);
  if (steps.ending) await applyEnding(change, member, steps.ending, { code });
  if (steps.refundsCards) {
    const refundId = refundIdOf(member.id, member.terms.length);
    await scheduleCardRefund(change, await change.get(collections.requests.doc(refundId)));
  }
  if (steps.stopsDebit) {
    const subscription = await loadLiveSubscription(change, member);
    if (subscription) await markSubscriptionForSync(change, subscription, 'unneeded');
  }
  if (steps.closesOrder) await closeOpenOrder(change, member.id);
}

async function discardRepeats(change: Change, member: Member, done: MemberRequest) {
  for (const other of await change.list(queries.requestsOfWith(member.id, 'unconfirmed'))) {
    if (isMadeNeedlessBy(other, done)) saveRequest(change, closed(change, other, 'discarded'));
  }
}

/**
 * Gives effect to a withdrawal or a cancellation known to be the member's. Call `stopDebitAndRefundCards`
 * once the transaction has committed.
 */
export async function carryOutEnding(
  change: Change,
  member: Member,
  request: EndingRequest,
  { note, ...waivers }: Waivers & { note?: string } = {},
): Promise<MemberRequest> {
  const effect = await previewEffect(change, member, request, waivers);
  if (request.status === 'open' && request.effect?.kind === effect.kind) return request;
  await applyEffect(change, member, request, effect);
  const judged: MemberRequest = { ...request, memberId: member.id, effect, workDue: null };
  const saved = saveRequest(
    change,
    needsAdmin(effect) ? { ...judged, status: 'open' } : closed(change, judged, 'done'),
    note,
  );
  await discardRepeats(change, member, saved);
  await tellMember(change, member, saved);
  if (needsAdmin(effect)) await tellAdmin(change, member, saved);
  return saved;
}

/** What needs Mercado Pago, once the transaction has committed. Jobs repeat whatever fails. */
export async function stopDebitAndRefundCards(
  context: Context,
  { memberId, effect }: MemberRequest,
) {
  const member = effect && memberId && (await read(context, collections.members.doc(memberId)));
  if (!member) return;
  const { debit, terms } = member;
  if (debit && debit.status !== 'cancelled')
    await trySyncSubscription(context, debit.subscriptionId);
  await tryRefundCards(context, refundIdOf(member.id, terms.length));
}
