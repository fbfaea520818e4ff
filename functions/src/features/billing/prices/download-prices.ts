import { pricesOn, type PublishedPrices } from '@cobijo/domain/catalogue/prices';
import type { Download } from '../../../platform/files/download';
import type { Context } from '../../../platform/context';
import { loadPriceList } from '../../../core/stores/price-list';

/** Lets public pages show today's prices without Firebase and without a new build. */
export async function downloadPrices(context: Context): Promise<Download> {
  const list = await loadPriceList(context);
  const prices: PublishedPrices = {
    today: context.today,
    monthly: pricesOn(list, context.today),
    list,
  };
  return {
    contentType: 'application/json',
    bytes: Buffer.from(JSON.stringify(prices)),
    // The demo clock can change the day at any moment.
    publicFor: context.sandboxUrl ? 0 : 300,
  };
}
