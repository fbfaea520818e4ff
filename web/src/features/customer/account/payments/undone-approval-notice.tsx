import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import {
  undoneApprovalNews,
  undoneApprovalOnShow,
} from '@cobijo/domain/billing/transfers/undo-news';
import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { NewsNotice } from '@/shared/billing/news-notice';

/** Two years of monthly transfers, since an old approval can be undone too. */
const LATEST_TRANSFERS = 24;

/** An approval that was taken back, whether its money counted or was held, and the cover left. */
export function UndoneApprovalNotice({ ledger }: { ledger: LedgerEntry[] | undefined }) {
  const { id, membership } = useMember();
  const today = useToday();
  const transfers = dataOf(useLiveList(queries.transfersOf(id), LATEST_TRANSFERS))?.rows;
  const undone = transfers && ledger && undoneApprovalOnShow(transfers, ledger, today);
  const news = undone && undoneApprovalNews(undone.transfer, undone.hadCounted, membership, today);
  return news && <NewsNotice tone="warning" news={news} writeWhen="Si cree que es un error" />;
}
