import { priceRoutes } from '@cobijo/domain/billing/prices/downloads';
import type { Downloads } from '../../../platform/files/download';
import { downloadPrices } from './download-prices';

export const priceDownloads: Downloads<typeof priceRoutes> = {
  prices: downloadPrices,
};
