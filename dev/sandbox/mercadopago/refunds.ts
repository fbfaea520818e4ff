// The refunds that are asked for through the API.
import { dayOf } from '@cobijo/domain/shared/calendar/days';
import { Router } from 'express';
import { fieldsOf, Rejection } from '../rejection';
import { byId, type Account } from './account';
import { refund } from './payments';
import type { Payment, Refund } from './records';

const refundsOf = ({ saved }: Account, { id }: Payment): Refund[] =>
  saved.value.refunds.map(([, made]) => made).filter((made) => made.payment_id === id);

export const refundInProcess = (account: Account, payment: Payment) =>
  refundsOf(account, payment).find(({ status }) => status === 'in_process');

/** A rejection changes nothing in the payment, so no notification tells of it. */
export function endRefund(
  account: Account,
  payment: Payment,
  status: 'approved' | 'rejected',
): void {
  const waiting = refundInProcess(account, payment);
  if (!waiting) throw new Rejection('Ese pago no tiene una devolución en proceso.');
  if (status === 'approved')
    waiting.amount = refund(account, payment, dayOf(waiting.date_created)).amount;
  waiting.status = status;
}

export function refundRoutes(account: Account): Router {
  const records = account.saved.value;
  return Router()
    .get('/v1/payments/:id/refunds', ({ params }, response) => {
      response.json(refundsOf(account, byId(records.payments, params.id)));
    })
    .post('/v1/payments/:id/refunds', async (request, response) => {
      const { refundsUnauthorized, refundsAnswerEmpty, refundsStayInProcess } =
        account.faults.switches;
      if (refundsUnauthorized)
        throw new Rejection('La cuenta no puede hacer devoluciones.', {
          status: 401,
          error: 'unauthorized',
        });
      const key = request.get('x-idempotency-key');
      if (!key) {
        const message = 'Header X-Idempotency-Key can’t be null';
        throw new Rejection('Falta la clave de idempotencia.', { message, code: 4292 });
      }
      const today = await account.today();
      // A key that was seen does nothing and says nothing, whatever became of its refund.
      if (records.refunds.some(([seen]) => seen === key)) {
        response.status(200).end();
        return;
      }
      const payment = byId(records.payments, request.params.id);
      if (refundInProcess(account, payment)) {
        const message = 'The action requested is not valid for the current payment state';
        throw new Rejection('Ya hay una devolución en proceso.', { message, code: 2063 });
      }
      const { amount } = fieldsOf(request);
      const asked = amount == null ? undefined : Number(amount);
      const isSlow = refundsStayInProcess && asked === undefined;
      const made = refund(account, payment, today, asked, isSlow ? 'in_process' : 'approved');
      records.refunds.push([key, made]);
      account.saved.save();
      if (refundsAnswerEmpty) response.status(200).end();
      else response.status(201).json(made);
    });
}
