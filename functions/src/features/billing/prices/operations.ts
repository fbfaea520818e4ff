import { priceSchemas } from '@cobijo/domain/billing/prices/operations';
import type { Operations } from '../../../platform/operation';
import { setPrices, withdrawPrices } from './set-prices';

export const priceOperations: Operations<typeof priceSchemas> = {
  setPrices,
  withdrawPrices,
};
