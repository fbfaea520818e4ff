import { MAX_CARED_FOR } from '@cobijo/domain/people/carers/rules';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { queries } from '@cobijo/domain/registry/queries';
import { lastDayToConfirm } from '@cobijo/domain/rights/requests/deadlines';
import type { MemberRequest } from '@cobijo/domain/rights/requests/records';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { dueFrom } from '@cobijo/domain/shared/storage/due-mark';
import { draftRequest, requestIdOf, saveRequest } from '../../../core/stores/request-store';
import { reservationPath } from '../../../core/stores/reservations';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { list, read } from '../../../platform/store';

type Input = OperationInput<'requestEnding'>;

/**
 * The same four reads whoever is named. The address wins, or a member could probe for CUILs, unless
 * the CUIL is of someone in its owner's care, who has no reservation before a first payment.
 */
async function findMember(context: Context, { email, cuil }: Input): Promise<Member | null> {
  const [[byEmail], reservation] = await Promise.all([
    list(context, queries.recordsWith(collections.members, 'email', email), 1),
    read(context, reservationPath('cuil', cuil)),
  ]);
  const inCare = queries.recordsWith(collections.members, 'carer.id', byEmail?.id ?? 'nobody');
  const [byCuil, holders] = await Promise.all([
    read(context, collections.members.doc(reservation?.memberId ?? 'nobody')),
    list(context, inCare, MAX_CARED_FOR),
  ]);
  if (!cuil) return byEmail ?? null;
  return holders.find((holder) => holder.cuil === cuil) ?? byEmail ?? byCuil;
}

/** Each purpose holds the kind and the day, so no number of calls can fill a mailbox. */
async function queueCodes(
  change: Change,
  request: MemberRequest,
  to: string,
  member: Member | null,
) {
  const { id: requestId, kind, requestedOn } = request;
  if (member?.email !== to && member?.carer?.email !== to)
    await queueMail(change, requestId, to, { template: 'request-received', requestId });
  if (!member) return;
  // The address alone would not tell apart holders who have none, or who share a carer.
  const purpose = member.email === to ? requestId : `${member.id}-${kind}-${requestedOn}`;
  const content = { template: 'request-to-confirm', memberId: member.id, requestId } as const;
  await queueMail(change, purpose, member.email, content);
}

async function record(change: Change, input: Input, member: Member | null): Promise<string> {
  const id = requestIdOf('site', input.kind, input.email, change.today);
  const first = await change.get(collections.requests.doc(id));
  const other = first?.memberId && (await change.get(collections.members.doc(first.memberId)));
  const isRunFromAddress = ({ email, carer }: Member) =>
    [email, carer?.email].includes(input.email);
  if (!member || !other || other.id === member.id || ![member, other].every(isRunFromAddress))
    return recordAs(id, change, input, member);
  // A carer's second person that day. Only the e-mail has its code, or the answer would tell a
  // stranger whom that address cares for.
  await recordAs(requestIdOf(id, member.id), change, input, member);
  return first.code;
}

async function recordAs(
  id: string,
  change: Change,
  input: Input,
  member: Member | null,
): Promise<string> {
  const { kind, email, cuil } = input;
  const earlier = await change.get(collections.requests.doc(id));
  // It passes to the address's owner, or someone could register the address
  // afterwards and tell by their account whether the CUIL had matched.
  const isNowTheirs =
    earlier?.status === 'unconfirmed' && member?.email === email && earlier.memberId !== member.id;
  // A repeat keeps its code whatever became of it, or the code would tell that someone had answered.
  const isRenewed =
    isNowTheirs || earlier?.status === 'discarded' || (earlier?.status === 'unmatched' && !!member);
  if (earlier && !isRenewed) return earlier.code;
  const memberId = member?.id ?? null;
  const request = saveRequest(change, {
    ...(earlier ?? (await draftRequest(change, { id, kind, channel: 'site', memberId }))),
    memberId,
    typed: { email, cuil },
    status: member ? 'unconfirmed' : 'unmatched',
    closedAt: null,
    workDue: dueFrom(addDays(lastDayToConfirm(change.today), 1)),
  });
  await queueCodes(change, request, email, member);
  return request.code;
}

/** The two public buttons. There is no limit by e-mail, with which a stranger could lock a member out. */
export const requestEnding: Operation<'requestEnding'> = {
  access: 'anyone',
  async run(context, input) {
    await limitRate(context, 'requestsByAddress', context.address);
    const member = await findMember(context, input);
    return { code: await transact(context, (change) => record(change, input, member)) };
  },
};
