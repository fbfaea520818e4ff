import { isDebitStopping } from '@cobijo/domain/people/members/debit';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { lastDayToConfirm } from '@cobijo/domain/rights/requests/deadlines';
import type { LinkedRequest } from '@cobijo/domain/rights/requests/operations';
import {
  isBeingErased,
  isPending,
  type MemberRequest,
} from '@cobijo/domain/rights/requests/records';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadCaller } from '../../../core/stores/member-store';
import {
  alreadyClosed,
  closed,
  loadRequest,
  noSuchRequest,
  saveRequest,
  standingOf,
} from '../../../core/stores/request-store';
import { recordOfLink } from '../../../platform/auth/own-links';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';
import {
  carryOutEnding,
  stopDebitAndRefundCards,
  previewEffect,
  isEndingRequest,
  type EndingRequest,
} from './carry-out';

type Answer = OperationInput<'answerOwnRequest'>['answer'];

const hasExpired = ({ today }: Change, { status, requestedOn }: MemberRequest) =>
  status === 'unconfirmed' && today > lastDayToConfirm(requestedOn);

/** The member's own word on a request, from their mailbox or their account. */
async function answerAs(change: Change, member: Member, request: MemberRequest, answer: Answer) {
  if (answer === 'discard') {
    if (request.status === 'discarded') return request;
    if (!isPending(request) || request.kind === 'refund' || isBeingErased(request))
      throw alreadyClosed();
    return saveRequest(change, closed(change, request, 'discarded'));
  }
  if (request.status === 'discarded' || hasExpired(change, request))
    throw new Refusal('conflict', 'Esa solicitud quedó sin efecto. Puede hacer una nueva.');
  const awaits = request.status === 'unconfirmed' && isEndingRequest(request);
  return awaits ? carryOutEnding(change, member, request) : request;
}

export const answerOwnRequest: Operation<'answerOwnRequest'> = {
  access: 'customer',
  async run(context, { requestId, answer }) {
    const request = await transact(context, async (change) => {
      const member = await loadCaller(change);
      const found = await loadRequest(change, requestId);
      if (found.memberId !== member.id) throw noSuchRequest();
      return answerAs(change, member, found, answer);
    });
    await stopDebitAndRefundCards(context, request);
    return standingOf(request);
  },
};

/** A link is good for as long as the address that it went to is the member's, verified or not. */
export async function openLink(change: Change, token: string) {
  const memberOf = async ({ memberId }: MemberRequest) =>
    memberId ? change.get(collections.members.doc(memberId)) : null;
  const request = await recordOfLink(
    change,
    collections.requests,
    token,
    async (found) => (await memberOf(found))?.email,
  );
  const member = request && (await memberOf(request));
  if (!member || !isEndingRequest(request)) return null;
  return change.today > lastDayToConfirm(request.requestedOn) ? null : { member, request };
}

function viewOf(request: EndingRequest, member: Member | null): LinkedRequest {
  const { kind, code, requestedOn, status, effect } = request;
  return {
    kind,
    code,
    requestedOn,
    status,
    effect,
    ...(isDebitStopping(member) && { isDebitStopping: true }),
  };
}

/** Changes nothing, because mail scanners open links. */
export const readRequestLink: Operation<'readRequestLink'> = {
  access: 'anyone',
  async run(context, { token }) {
    await limitRate(context, 'linksByAddress', context.address);
    return transact(context, async (change) => {
      const opened = await openLink(change, token);
      if (opened?.request.status !== 'unconfirmed')
        return opened && viewOf(opened.request, opened.member);
      const { member, request } = opened;
      return viewOf({ ...request, effect: await previewEffect(change, member, request) }, member);
    });
  },
};

export const answerRequestLink: Operation<'answerRequestLink'> = {
  access: 'anyone',
  async run(context, { token, answer }) {
    await limitRate(context, 'linksByAddress', context.address);
    const uid = (await transact(context, (change) => openLink(change, token)))?.member.id;
    if (!uid) return null;
    const request = await transact({ ...context, caller: { uid } }, async (change) => {
      const opened = await openLink(change, token);
      return opened && answerAs(change, opened.member, opened.request, answer);
    });
    if (!request || !isEndingRequest(request)) return null;
    await stopDebitAndRefundCards(context, request);
    return viewOf(request, await read(context, collections.members.doc(uid)));
  },
};
