import {
  goesBackToCard,
  isToTransferBack,
  mayBeTransferredBack,
} from '@cobijo/domain/billing/held-payments/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { putHold } from '../../../core/ledger/hold-payment';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';

export const returnHeldPayment: Operation<'returnHeldPayment'> = {
  access: 'money.manage',
  run: (context, { heldPaymentId, note }) =>
    transact(context, async (change) => {
      const held = await change.get(collections.heldPayments.doc(heldPaymentId));
      if (!held) throw new Refusal('not-found', 'No encontramos ese pago.');
      if (held.payoutId) return null;
      if (held.status !== 'open')
        throw new Refusal('conflict', 'Ese pago ya fue resuelto de otra manera.');
      if (!mayBeTransferredBack(held) && !isToTransferBack(held))
        throw new Refusal(
          'conflict',
          goesBackToCard(held)
            ? 'Ese pago se devuelve por Mercado Pago.'
            : 'Ese dinero no se puede devolver por transferencia.',
        );
      putHold(change, { ...held, isToReturn: true });
      change.audit('held-payment-to-return', held.memberId, { paymentId: held.id, note });
      return null;
    }),
};
