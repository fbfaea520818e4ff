import { hasLogin } from '@cobijo/domain/people/members/care';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { AskableKind, MemberRequest } from '@cobijo/domain/rights/requests/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { findMemberId } from '../../../core/stores/find-member-id';
import { loadCaller, loadMember } from '../../../core/stores/member-store';
import {
  draftRequest,
  requestIdOf,
  saveRequest,
  standingOf,
  tellAdmin,
  tellMember,
} from '../../../core/stores/request-store';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { carryOutEnding, stopDebitAndRefundCards, isEndingRequest } from './carry-out';

interface Asking {
  kind: AskableKind;
  detail: string;
  channel: MemberRequest['channel'];
  requestedOn: Day;
  note?: string;
}

const isBuying = ({ membership, debit }: Member) =>
  membership.inReview || (!!debit && debit.status !== 'cancelled');

/** A request that needs no confirming, since we know who asks. */
async function open(change: Change, member: Member, asking: Asking): Promise<MemberRequest> {
  const { kind, detail, channel, requestedOn, note } = asking;
  const twin = (await change.list(queries.requestsOfWith(member.id, 'open'))).find(
    (each) => each.kind === kind && (kind !== 'correction' || each.detail === detail),
  );
  if (twin) return isEndingRequest(twin) ? carryOutEnding(change, member, twin, { note }) : twin;
  const id = requestIdOf(member.id, member.terms.length, kind, requestedOn, detail);
  const earlier = await change.get(collections.requests.doc(id));
  // One that found nothing to end is no answer to a purchase begun later that same day.
  const isOvertaken = earlier?.effect?.kind === 'no-cover' && isBuying(member);
  if (earlier && earlier.status !== 'discarded' && !isOvertaken) return earlier;

  const about = { id, kind, channel, memberId: member.id };
  const request = { ...(await draftRequest(change, about, requestedOn)), detail };
  if (isOvertaken) request.code = earlier.code;
  if (isEndingRequest(request)) return carryOutEnding(change, member, request, { note });
  saveRequest(change, request, note);
  await tellMember(change, member, request);
  if (channel === 'account') await tellAdmin(change, member, request);
  return request;
}

export const makeRequest: Operation<'makeRequest'> = {
  access: 'customer',
  async run(context, input) {
    await limitRate(context, 'requestsByUser', uidOf(context));
    const asking = { ...input, channel: 'account', requestedOn: context.today } as const;
    const request = await transact(context, async (change) => {
      const member = await loadCaller(change);
      // An erasure takes the login with it.
      if (input.kind === 'deletion' && context.holderId && hasLogin(member))
        throw new Refusal(
          'forbidden',
          `Solo ${member.firstName} puede pedir que eliminemos su cuenta.`,
        );
      return open(change, member, asking);
    });
    await stopDebitAndRefundCards(context, request);
    return standingOf(request);
  },
};

/** One that came by e-mail, by telephone or on paper. Its days run from when it did. */
export const fileRequest: Operation<'fileRequest'> = {
  access: 'requests.handle',
  async run(context, input) {
    const request = await transact(context, async (change) => {
      const member = await loadMember(change, await findMemberId(change, input.memberKey));
      return open(change, member, { ...input, channel: 'office' });
    });
    await stopDebitAndRefundCards(context, request);
    return standingOf(request);
  },
};
