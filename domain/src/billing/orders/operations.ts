import { object } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import { BUYER_BILLINGS } from '../../catalogue/prices';
import { oneOf } from '../../shared/schema/fields';
import type { Order } from './records';

export const choiceSchema = () =>
  object({
    planId: oneOf(PLAN_IDS),
    billing: oneOf(BUYER_BILLINGS, 'Duración del plan no válida'),
  });

export const orderSchemas = {
  choosePlan: choiceSchema,
  placeOrder: choiceSchema,
};

export interface OrderResults {
  choosePlan: null;
  placeOrder: Order;
}
