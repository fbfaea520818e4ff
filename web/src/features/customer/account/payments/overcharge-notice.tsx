import { overchargeNews } from '@cobijo/domain/billing/held-payments/held-news';
import { useMember } from '@/lib/session/session';
import { NewsNotice } from '@/shared/billing/news-notice';
import { useOpenHolds } from '@/shared/billing/use-held-payments';

/** What the member paid above a price that had been cut, until it is returned. */
export const OverchargeNotice = () =>
  useOpenHolds(useMember().id).map((held) => {
    const news = overchargeNews(held);
    return (
      news && (
        <NewsNotice
          key={held.id}
          news={news}
          writeWhen={held.payoutId ? undefined : 'Para enviarnos esos datos'}
        />
      )
    );
  });
