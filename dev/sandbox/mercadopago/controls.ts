import type { Day } from '@cobijo/domain/shared/calendar/days';
import { readMoney } from '@cobijo/domain/shared/read-money';
import { Router } from 'express';
import { fieldsOf, finish, Rejection } from '../rejection';
import { byId, type Account } from './account';
import { announceForeignSubscription, payFeeInvoice } from './other-business';
import {
  APPROVED,
  chargeBack,
  decideChargeback,
  declined,
  endReview,
  openDispute,
  refund,
  resolveDispute,
} from './payments';
import { editPreapproval } from './preapprovals';
import type { Payment, Preapproval } from './records';
import { endRefund } from './refunds';

function pesosIn(typed: unknown): number {
  const amount = readMoney(
    typeof typed === 'string' || typeof typed === 'number' ? String(typed) : '',
  );
  if (!amount.ok) throw new Rejection('Escriba el importe a devolver, por ejemplo 1.000,50.');
  return amount.value / 100;
}

const paymentActions = (account: Account, payment: Payment, today: Day, amount: unknown) => ({
  approve: () => endReview(account, payment, APPROVED, today),
  decline: () => endReview(account, payment, declined('cc_rejected_high_risk'), today),
  refund: () => refund(account, payment, today),
  'refund-part': () => refund(account, payment, today, pesosIn(amount)),
  'approve-refund': () => endRefund(account, payment, 'approved'),
  'reject-refund': () => endRefund(account, payment, 'rejected'),
  dispute: () => openDispute(account, payment),
  resolve: () => resolveDispute(account, payment),
  chargeback: () => chargeBack(account, payment, today),
  'win-chargeback': () => decideChargeback(account, payment, 'reimbursed'),
  'lose-chargeback': () => decideChargeback(account, payment, 'settled'),
});
export type PaymentAction = keyof ReturnType<typeof paymentActions>;

const subscriptionActions = (account: Account, preapproval: Preapproval) => ({
  decline: () => (preapproval.own.declines = true),
  accept: () => (preapproval.own.declines = false),
  pause: () => editPreapproval(account, preapproval, { status: 'paused' }),
  resume: () => editPreapproval(account, preapproval, { status: 'authorized' }),
  cancel: () => editPreapproval(account, preapproval, { status: 'cancelled' }),
});
export type SubscriptionAction = keyof ReturnType<typeof subscriptionActions>;

/** What payers, banks and the provider's staff do. Each answers once the app has been told. */
export function controlRoutes(account: Account): Router {
  const { payments, preapprovals } = account.saved.value;

  async function perform(actions: Record<string, () => unknown>, name: string) {
    if (!Object.hasOwn(actions, name))
      throw new Rejection(`Las acciones posibles son: ${Object.keys(actions).join(', ')}.`);
    actions[name]?.();
    account.saved.save();
    await account.notifier.settled();
  }

  return Router()
    .post('/payments/:id/:action', async (request, response) => {
      const payment = byId(payments, request.params.id);
      const { amount } = fieldsOf(request);
      await perform(
        paymentActions(account, payment, await account.today(), amount),
        request.params.action,
      );
      finish(request, response, 'pagos', payment);
    })
    .post('/subscriptions/:id/:action', async (request, response) => {
      const preapproval = byId(preapprovals, request.params.id);
      await perform(subscriptionActions(account, preapproval), request.params.action);
      finish(request, response, 'suscripciones', preapproval);
    })
    .post('/account/pay-fees', async (request, response) => {
      const payment = payFeeInvoice(account, await account.today());
      await account.notifier.settled();
      finish(request, response, 'pagos', payment);
    })
    .post('/account/foreign-subscription', async (request, response) => {
      const announced = announceForeignSubscription(account);
      await account.notifier.settled();
      finish(request, response, 'suscripciones', announced);
    })
    .post('/notifications/release', async (request, response) => {
      await account.notifier.release({ reverse: Boolean(fieldsOf(request).reverse) });
      finish(request, response, 'fallas', { waiting: account.notifier.waiting.length });
    });
}
