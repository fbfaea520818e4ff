import { isNewerThanApplied } from '@cobijo/domain/billing/cards/payment-status';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Context } from '../../../platform/context';
import { markIn, type Job } from '../../../platform/jobs/job';
import { changedPayments } from '../../../platform/mercadopago/gateway';
import type { ProviderPayment } from '../../../platform/mercadopago/responses';
import { list, read } from '../../../platform/store';
import { applyPayment } from './apply-payment';
import { namesOurOrder } from './own-payments';

/** Allows for a search that lags and for missed runs. Reconciliation finds what is older. */
const LOOK_BACK_MS = 10 * 60_000;

const isNewsOfOrder = async (context: Context, payment: ProviderPayment) =>
  isNewerThanApplied(payment, await read(context, collections.cardPayments.doc(payment.id))) &&
  namesOurOrder(context, payment);

/** Covers a buyer whose notice is lost or refused. One search serves every open checkout. */
export const findPaidCheckouts: Job = async (runner, context) => {
  const watched = await list(context, queries.dueOrders(markIn(context, 1)), 1);
  if (watched.length === 0) return;
  const found = new Map<string, ProviderPayment>();
  async function* pages() {
    const since = new Date(context.now().getTime() - LOOK_BACK_MS).toISOString();
    for await (const page of changedPayments(context, since)) {
      found.clear();
      const areNews = await Promise.all(page.map((each) => isNewsOfOrder(context, each)));
      for (const payment of page.filter((_, index) => areNews[index]))
        found.set(payment.id, payment);
      yield [...found.keys()];
    }
  }
  await runner.sweep(pages(), async (id) => {
    const payment = found.get(id);
    if (payment) await applyPayment(context, payment, null);
  });
};
