import { isStillNews } from '@cobijo/domain/billing/ledger/member-news';
import { paymentIdOf, transferIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import { undoneApprovalNews } from '@cobijo/domain/billing/transfers/undo-news';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { NewsNotice } from '@/shared/billing/news-notice';

/** A transfer that stopped counting, and the cover that is left, until another payment follows. */
export function UndoneApprovalNotice() {
  const { id, membership } = useMember();
  const today = useToday();
  const entry = dataOf(useLatest(queries.ledgerOf(id)));
  const paymentId =
    entry?.kind === 'reversal' && isStillNews(entry.paidOn, today) ? entry.reverses : null;
  const transferId = paymentId && transferIdOf(paymentId);
  const transfer = dataOf(useLiveRecord(transferId ? collections.transfers.doc(transferId) : null));
  if (!transfer || paymentIdOf(transfer) !== paymentId) return null;
  const news = undoneApprovalNews(transfer, true, membership, today);
  return news && <NewsNotice tone="warning" news={news} writeWhen="Si cree que es un error" />;
}
