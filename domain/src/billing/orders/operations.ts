import { object } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import { BUYER_BILLINGS } from '../../catalogue/prices';
import { noInput, oneOf } from '../../shared/schema/fields';
import type { Order } from './records';

export const choiceSchema = () =>
  object({
    planId: oneOf(PLAN_IDS),
    billing: oneOf(BUYER_BILLINGS, 'Duración del plan no válida'),
  });

export const orderSchemas = {
  choosePlan: choiceSchema,
  checkCuil: noInput,
  placeOrder: choiceSchema,
};

export interface OrderResults {
  choosePlan: null;
  checkCuil: null;
  placeOrder: Order;
}
