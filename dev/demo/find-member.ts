import { queries } from '@cobijo/domain/registry/queries';
import type { Services } from '@cobijo/functions/platform/services';
import { list } from '@cobijo/functions/platform/store';

/** One of the cast, by the start of their address, such as `ana.paz`. */
export async function findMember(services: Services, mailbox: string) {
  const email = `${mailbox}@example.com`;
  const [found] = await list(services, queries.membersWithKey(email), 1);
  if (!found) throw new Error(`The cast has no ${email}`);
  return { uid: found.id, email, cuil: found.cuil };
}
