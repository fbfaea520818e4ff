import { reversalIdOf } from '@cobijo/domain/billing/ledger/records';
import { transferIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { checkNoCardRefund } from '../../../core/ledger/check-no-card-refund';
import { returnPayment } from '../../../core/ledger/return-payment';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { applyTransferReview } from '../transfers/review-transfer';

/** The customer reads this one. The admin's own reason stays in the audit log. */
const REJECTION_REASON = 'Administración anuló este pago.';

/** Reverses a payment in our books. It moves no money, at the bank or at Mercado Pago. */
export const annulPayment: Operation<'annulPayment'> = {
  access: 'money.manage',
  run: (context, { paymentId, reason, note }) =>
    transact(context, async (change) => {
      const payment = await change.get(collections.ledger.doc(paymentId));
      if (!payment) throw new Refusal('not-found', 'No encontramos ese pago.');
      if (payment.kind !== 'payment')
        throw new Refusal('conflict', 'Un saldo inicial o una anulación no se pueden anular.');
      if (await change.get(collections.ledger.doc(reversalIdOf(paymentId)))) return null;
      if (reason === 'refund') await checkNoCardRefund(change, [payment]);

      const { memberId, amount } = payment;
      change.audit('payment-annulled', memberId, { paymentId, amount, note });
      const transferId = transferIdOf(paymentId);
      const transfer = transferId && (await change.get(collections.transfers.doc(transferId)));
      // A refunded transfer did arrive, so it stays approved and keeps its statement row.
      if (transfer && reason === 'undone') {
        await applyTransferReview(change, transfer, {
          status: 'rechazada',
          reason: REJECTION_REASON,
        });
        return null;
      }
      await returnPayment(change, payment, reason, 'payment-annulled');
      return null;
    }),
};
