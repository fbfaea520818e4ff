import { isDeepStrictEqual } from 'node:util';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { updateMember } from '../../core/stores/member-store';
import { transact } from '../../platform/change';
import type { Context } from '../../platform/context';
import { toQuery } from '../../platform/store';
import { loadProducer } from './producer-store';

const CLIENTS_AT_ONCE = 100;

/** Each client holds a copy of their producer's name, address and phone, to show and to write to. */
export async function updateClients(context: Context, producerId: string): Promise<void> {
  const { docs } = await toQuery(context.db, queries.insuredOf(producerId)).select().get();
  const paths = docs.map(({ id }) => collections.members.doc(id));
  for (let start = 0; start < paths.length; start += CLIENTS_AT_ONCE) {
    const page = paths.slice(start, start + CLIENTS_AT_ONCE);
    await transact(context, async (change) => {
      const saved = await loadProducer(change, producerId);
      const contact = { name: fullName(saved), email: saved.email, phone: saved.phone };
      await change.prefetch(page);
      for (const path of page) {
        const member = await change.get(path);
        if (member?.producer?.id !== producerId) continue;
        const producer = { ...member.producer, ...contact };
        if (!isDeepStrictEqual(producer, member.producer))
          await updateMember(change, member.id, { producer });
      }
    });
  }
}
