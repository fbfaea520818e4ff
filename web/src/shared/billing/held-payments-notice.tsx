import { heldNews } from '@cobijo/domain/billing/held-payments/held-news';
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { NewsNotice } from './news-notice';

/** Tells a member that money of theirs awaits an admin, so that they do not pay twice. */
export const HeldPaymentsNotice = ({ payments }: { payments: HeldPayment[] }) =>
  payments.map((held) => {
    const news = heldNews(held);
    return (
      news && (
        <NewsNotice key={held.id} tone="warning" news={news} writeWhen="Antes de volver a pagar" />
      )
    );
  });
