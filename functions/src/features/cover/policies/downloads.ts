import type { policyRoutes } from '@cobijo/domain/cover/policies/downloads';
import { particularConditionsOf } from '@cobijo/domain/cover/policies/particular-conditions';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadPriceList } from '../../../core/stores/price-list';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import {
  checkReader,
  noSuchFile,
  pdf,
  type Download,
  type Downloads,
} from '../../../platform/files/download';
import { limitRate } from '../../../platform/rate-limit';

/** Drawn on each request and never stored, so that no copy is stale or outlives an erasure. */
async function downloadPolicy(
  context: Context,
  memberId: string,
  termId: number,
  withHealth: boolean,
): Promise<Download> {
  const reader = await checkReader(
    context,
    memberId,
    withHealth ? 'health.review' : 'members.read',
  );
  await limitRate(context, 'policiesByUser', uidOf(context));
  const prices = await loadPriceList(context);
  const content = await transact(context, async (change) => {
    const member = await change.get(collections.members.doc(memberId));
    if (!member?.terms.some(({ id }) => id === termId)) throw noSuchFile();
    const ledger = await change.list(queries.ledgerOf(memberId));
    const conditions = particularConditionsOf(member, termId, { ledger, prices }, change.today);
    if (!conditions)
      throw new Refusal('conflict', 'Esa póliza no llegó a regir, porque se anuló su pago.');
    if (!withHealth) return { conditions, exclusions: null };
    const exclusions = await change.list(queries.exclusionsOf(memberId));
    if (reader === 'staff') change.audit('policy-read', memberId, { termId });
    return { conditions, exclusions: exclusions.filter((each) => each.termId === termId) };
  });
  const { renderPolicy } = await import('./render-policy');
  const bytes = await renderPolicy({ ...content, siteUrl: context.siteUrl });
  // An imported policy's number is not our text, so it stays out of the header.
  return pdf(withHealth ? 'poliza' : 'poliza-sin-datos-de-salud', bytes);
}

export const policyDownloads: Downloads<typeof policyRoutes> = {
  policy: (context, memberId, termId) => downloadPolicy(context, memberId, Number(termId), true),
  policyWithoutHealth: (context, memberId, termId) =>
    downloadPolicy(context, memberId, Number(termId), false),
};
