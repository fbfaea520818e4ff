import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { effectOf, needsAdmin } from '@cobijo/domain/rights/requests/effect';
import {
  isEndingKind,
  refundIdOf,
  type Effect,
  type EndingKind,
  type MemberRequest,
} from '@cobijo/domain/rights/requests/records';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { loadDecreedDays } from '../../../core/stores/decreed-days';
import { closeOpenOrder } from '../../../core/stores/order-store';
import { closed, saveRequest, tellAdmin, tellMember } from '../../../core/stores/request-store';
import { flagSubscription, loadLiveSubscription } from '../../../core/stores/subscription-store';
import type { Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { read } from '../../../platform/store';
import { trySync } from '../../billing/cards/stop-debit';
import { applyEnding } from '../../cover/terms/end-term';
import { askProvider, tryRefundCards } from './refund-cards';

export type EndingRequest = MemberRequest & { kind: EndingKind };

export const isEndingRequest = (request: MemberRequest): request is EndingRequest =>
  isEndingKind(request.kind);

export async function foresee(
  change: Change,
  member: Member,
  request: EndingRequest,
  acceptsLate = false,
): Promise<Effect> {
  return effectOf(request, {
    membership: member.membership,
    ledger: await loadLedger(change, member),
    today: change.today,
    decreed: await loadDecreedDays(change.context),
    acceptsLate,
  });
}

async function apply(
  change: Change,
  member: Member,
  { kind, code }: EndingRequest,
  effect: Effect,
) {
  if (effect.kind === 'ends') {
    await applyEnding(change, member, { reason: kind, endsOn: effect.endsOn }, { code });
    const refund = collections.requests.doc(refundIdOf(member.id, member.terms.length));
    if (kind === 'withdrawal') askProvider(change, await change.get(refund));
  } else if (effect.kind !== 'late') {
    // With no term to end, a debit or an order could still open one.
    const subscription = await loadLiveSubscription(change, member);
    if (subscription) flagSubscription(change, subscription, 'unneeded');
    if (effect.kind !== 'in-review') await closeOpenOrder(change, member.id);
  }
}

/** Others that ask the same, from no earlier a day, have nothing left to do. */
async function discardRepeats(change: Change, member: Member, done: MemberRequest) {
  for (const other of await change.list(queries.requestsOfWith(member.id, 'unconfirmed'))) {
    if (other.id !== done.id && other.kind === done.kind && other.requestedOn >= done.requestedOn)
      saveRequest(change, closed(change, other, 'discarded'));
  }
}

/** Gives effect to a withdrawal or a cancellation known to be the member's. `followUp` comes after. */
export async function carryOut(
  change: Change,
  member: Member,
  request: EndingRequest,
  { acceptsLate, note }: { acceptsLate?: boolean; note?: string } = {},
): Promise<MemberRequest> {
  const effect = await foresee(change, member, request, acceptsLate);
  if (request.status === 'open' && request.effect?.kind === effect.kind) return request;
  await apply(change, member, request, effect);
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
export async function followUp(context: Context, { memberId, effect }: MemberRequest) {
  const member = effect && memberId && (await read(context, collections.members.doc(memberId)));
  if (!member) return;
  const { debit, terms } = member;
  if (debit && debit.status !== 'cancelled') await trySync(context, debit.subscriptionId);
  await tryRefundCards(context, refundIdOf(member.id, terms.length));
}
