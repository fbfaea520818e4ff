import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { transact } from '../../platform/change';
import type { Context } from '../../platform/context';
import { list } from '../../platform/store';

const PER_TRANSACTION = 50;

/** The links keep working, for the new producer or for the company. The notes stay private. */
export async function moveProposals(context: Context, fromId: string, toId: string | null) {
  const some = await list(context, queries.unacceptedProposalsOf(fromId), PER_TRANSACTION);
  if (some.length === 0) return;
  await transact(context, async (change) => {
    const paths = some.map(({ id }) => collections.proposals.doc(id));
    await change.prefetch(paths);
    for (const path of paths) {
      const proposal = await change.get(path);
      if (proposal?.producerId === fromId && proposal.status !== 'accepted')
        change.set(collections.proposals, { ...proposal, producerId: toId, note: '' });
    }
  });
  await moveProposals(context, fromId, toId);
}
