import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';
import { useLiveList } from '@/lib/live/use-live-list';
import { useMember } from '@/lib/session/session';

/** The latest transfer if it was rejected, until another payment takes its place. */
export function useRejectedTransfer() {
  const { id, membership, anonymousTransferIds: skipped = [] } = useMember();
  // A pending report that anyone could have made does not take its place.
  const latest = dataOf(useLiveList(queries.transfersOf(id), skipped.length + 1));
  const transfer = latest?.rows.find((each) => !skipped.includes(each.id));
  const entry = dataOf(useLatest(queries.ledgerOf(id)));
  if (transfer?.status !== 'rechazada' || entry === undefined || membership.inReview) return null;
  if (entry?.kind === 'payment' && entry.recordedAt > (transfer.reviewedAt ?? '')) return null;
  // An approval that was taken back has a notice of its own, which says what cover is left.
  return transfer.approvals > 0 ? null : transfer;
}
