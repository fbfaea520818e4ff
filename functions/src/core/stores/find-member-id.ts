import { memberKeyOf, memberWithKey } from '@cobijo/domain/people/members/member-key';
import { queries } from '@cobijo/domain/registry/queries';
import { invalidField } from '@cobijo/domain/shared/refusal';
import type { Change } from '../../platform/change';
import { list } from '../../platform/store';

/** The member whose e-mail, CUIL or reference code an admin typed into `memberKey`. */
export async function findMemberId(change: Change, typed = ''): Promise<string> {
  const key = memberKeyOf(typed);
  const found = key ? await list(change.context, queries.membersWithKey(key), 5) : [];
  const member = memberWithKey(found, key);
  if (!member.ok) throw invalidField('memberKey', member.error);
  return member.value.id;
}
