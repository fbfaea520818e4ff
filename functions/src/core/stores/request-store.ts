import type { Day } from '@cobijo/domain/shared/calendar/days';
import { newTrackingCode } from '@cobijo/domain/shared/identifiers/codes';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { dueDayOf } from '@cobijo/domain/rights/requests/deadlines';
import type { MemberRequest, RequestStatus } from '@cobijo/domain/rights/requests/records';
import { loadDecreedDays } from './decreed-days';
import { keepRefundPayouts } from './refund-payouts';
import { queueMail } from '../../platform/mail/queue-mail';
import type { Change } from '../../platform/change';
import { random, sha256 } from '../../platform/random';
import { stored } from '../../platform/store';
import { followRefunds } from '../journal/follow-money';

/** The same for the same asking, so that a repeat finds the first. */
export const requestIdOf = (...parts: (string | number)[]) => sha256(parts.join('\n')).slice(0, 24);

export const noSuchRequest = () => new Refusal('not-found', 'No encontramos esa solicitud.');

export const alreadyClosed = () =>
  new Refusal('conflict', 'Esa solicitud ya se resolvió de otra manera.');

export async function loadRequest(change: Change, id: string): Promise<MemberRequest> {
  const request = await change.get(collections.requests.doc(id));
  if (!request) throw noSuchRequest();
  return request;
}

export async function draftRequest(
  change: Change,
  about: Pick<MemberRequest, 'id' | 'kind' | 'channel' | 'memberId'>,
  requestedOn: Day = change.today,
): Promise<MemberRequest> {
  return {
    ...stored(about.id),
    ...about,
    code: newTrackingCode(random),
    typed: null,
    detail: '',
    status: 'open',
    requestedOn,
    requestedAt: change.at,
    dueOn: dueDayOf(about.kind, requestedOn, await loadDecreedDays(change.context)),
    closedAt: null,
    effect: null,
    answer: null,
    refund: null,
    linkHashes: [],
    workDue: null,
    attempts: 0,
  };
}

/** Writes a request. A refund's payouts and the journal follow it. */
export function putRequest(change: Change, request: MemberRequest): void {
  change.set(collections.requests, request);
  if (request.refund) keepRefundPayouts(change, { of: 'ending', id: request.id });
  if (request.refund && request.memberId) followRefunds(change, request.memberId);
}

/** Writes a request along with the audit entry that says what became of it. */
export function saveRequest(change: Change, request: MemberRequest, note?: string): MemberRequest {
  const { id: requestId, kind, code, status, memberId, refund } = request;
  putRequest(change, request);
  change.audit(`request-${status}`, memberId, {
    requestId,
    request: kind,
    code,
    ...(refund && { amount: refund.amount }),
    ...(note && { note }),
  });
  return request;
}

export const closed = (
  change: Change,
  request: MemberRequest,
  status: Extract<RequestStatus, 'done' | 'refused' | 'discarded'>,
): MemberRequest => ({ ...request, status, closedAt: change.at, workDue: null });

export function tellMember(change: Change, member: Member, request: MemberRequest): Promise<void> {
  const { id: requestId, requestedAt, status } = request;
  return queueMail(change, requestIdOf(requestId, requestedAt, status), member.email, {
    template: 'request-update',
    memberId: member.id,
    requestId,
    status,
  });
}

/** The law's days run whether or not an admin looks at the list. */
export function tellAdmin(change: Change, { id: memberId }: Member, request: MemberRequest) {
  const { id, code, refusals = 0 } = request;
  // A refund that an admin asked for again can come back to them.
  const about = refusals > 1 ? `${code}-${refusals}` : code;
  return queueMail(change, about, change.context.settings.emails.admin, {
    template: 'request-for-admin',
    memberId,
    requestId: id,
  });
}

export const standingOf = ({ id, code, status, effect }: MemberRequest) => ({
  id,
  code,
  status,
  effect,
});
