import { PRICES_PATH, type PriceConfig } from '@cobijo/domain/billing/prices/records';
import { LAUNCH_PRICES, type PriceList } from '@cobijo/domain/catalogue/prices';
import { dueFrom } from '@cobijo/domain/shared/storage/due-mark';
import type { Context } from '../../platform/context';
import { read, stored } from '../../platform/store';

export const LAUNCH_CONFIG: PriceConfig = {
  ...stored('prices'),
  list: LAUNCH_PRICES,
  changedAt: dueFrom(LAUNCH_PRICES[0].from),
};

/** Read outside any transaction: every order needs it, and locking it would queue them all. */
export async function loadPriceConfig(context: Context): Promise<PriceConfig> {
  return (await read(context, PRICES_PATH)) ?? LAUNCH_CONFIG;
}

export const loadPriceList = async (context: Context): Promise<PriceList> =>
  (await loadPriceConfig(context)).list;
