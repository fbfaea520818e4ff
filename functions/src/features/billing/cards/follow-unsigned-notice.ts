import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Context } from '../../../platform/context';
import { statusOf } from '../../../platform/mercadopago/gateway';
import { checkRateLeft, limitRate } from '../../../platform/rate-limit';
import { syncPayment } from './sync-payment';

const EVERYONE = 'all';

/**
 * The provider may not sign what it sends to a preference's own address. Anyone could have sent
 * such a notice, so it only says which payment to fetch, within limits, and is never kept or retried.
 */
export async function followUnsignedNotice(context: Context, paymentId: string): Promise<void> {
  try {
    // Once the limit is used up, a flood costs one read for each request and no write.
    await checkRateLeft(context, 'unsignedNoticesInAll', EVERYONE);
    await limitRate(context, 'unsignedNoticesInAll', EVERYONE);
    await limitRate(context, 'unsignedNoticesByPayment', paymentId);
    await syncPayment(context, paymentId);
  } catch (error) {
    const isNotOurs = [400, 403, 404].includes(Number(statusOf(error)));
    if (!(error instanceof Refusal) && !isNotOurs) throw error;
  }
}
