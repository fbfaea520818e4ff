import type { Prospect } from '@cobijo/domain/cover/sign-ups/reminders';
import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Context } from '../../../platform/context';
import { list } from '../../../platform/store';

export async function loadProspect(context: Context, member: Member): Promise<Prospect> {
  const held = member.membership.term
    ? []
    : await list(context, queries.openHeldPaymentsOf(member.id), 1);
  return { member, hasHeldPayment: held.length > 0 };
}
