import { orderSchemas } from '@cobijo/domain/billing/orders/operations';
import type { Operations } from '../../../platform/operation';
import { checkCuil } from './check-cuil';
import { choosePlan } from './choose-plan';
import { placeOrder } from './place-order';

export const orderOperations: Operations<typeof orderSchemas> = {
  choosePlan,
  checkCuil,
  placeOrder,
};
