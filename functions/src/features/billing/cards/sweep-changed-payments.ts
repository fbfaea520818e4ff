import { isNewerThanApplied } from '@cobijo/domain/billing/cards/payment-status';
import { RECONCILIATION_PATH } from '@cobijo/domain/billing/cards/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Context } from '../../../platform/context';
import type { JobRunner } from '../../../platform/jobs/job';
import { changedPayments } from '../../../platform/mercadopago/gateway';
import type { ProviderPayment } from '../../../platform/mercadopago/responses';
import { read, stored } from '../../../platform/store';
import { recordNotice } from './notices';

/** The provider's search lags, so each sweep looks again at the end of the last. */
const OVERLAP_MS = 2 * 3_600_000;

async function noteIfNews(context: Context, payment: ProviderPayment): Promise<void> {
  const known = await read(context, collections.cardPayments.doc(payment.id));
  // The account may also hold money that has nothing to do with this product.
  const mayBeOurs =
    !payment.isCardCheck &&
    !!(known ?? payment.reference ?? payment.subscriptionId ?? payment.statedBuyer);
  if (mayBeOurs && isNewerThanApplied(payment, known))
    await recordNotice(context, 'payment', payment.id);
}

/**
 * Finds what no open order points to: a refund of an old payment, or an order paid twice. It keeps
 * its place after each page, so a run that fails or has no time left is carried on by the next.
 */
export async function sweepChangedPayments(
  runner: Pick<JobRunner, 'hasTime'>,
  context: Context,
): Promise<void> {
  const startedAt = context.now().getTime();
  const markSwept = (until: number) =>
    context.db
      .doc(RECONCILIATION_PATH)
      .set(
        { ...stored('reconciliation'), sweptUntil: new Date(until).toISOString() },
        { merge: true },
      );
  const last = (await read(context, RECONCILIATION_PATH))?.sweptUntil;
  const since = new Date((last ? Date.parse(last) : startedAt) - OVERLAP_MS).toISOString();
  for await (const page of changedPayments(context, since)) {
    await Promise.all(page.map((payment) => noteIfNews(context, payment)));
    const reached = page.at(-1)?.updatedAt;
    if (!reached) break;
    // What changed longer ago than the search can lag needs no second look.
    await markSwept(Math.min(startedAt, Date.parse(reached) + OVERLAP_MS));
    if (!runner.hasTime()) return;
  }
  await markSwept(startedAt);
}
