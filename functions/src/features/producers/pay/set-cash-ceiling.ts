import { centavosIn } from '@cobijo/domain/producers/pay/operations';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadBalance, updateBalance } from '../../../core/stores/producer-balance-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { aboutProducer, loadProducer } from '../producer-store';

async function nextReceiptBook(change: Change): Promise<number> {
  const others = await change.list(queries.balancesWithReceiptBook());
  return Math.max(0, ...others.map(({ receiptBook }) => receiptBook)) + 1;
}

/** A ceiling below what they hold only stops them from taking more. */
export const setCashCeiling: Operation<'setCashCeiling'> = {
  access: 'producers.manage',
  run: (context, { producerId, isAllowed, ceiling: typed }) =>
    transact(context, async (change) => {
      const ceiling = isAllowed ? centavosIn('ceiling', typed) : null;
      const producer = await loadProducer(change, producerId);
      const { cashCeiling: previousCeiling, receiptBook } = await loadBalance(change, producerId);
      if (ceiling === previousCeiling) return null;
      if (isAllowed && producer.status !== 'approved')
        throw new Refusal('conflict', 'Solo un productor aprobado puede cobrar en efectivo.');
      await updateBalance(change, producerId, {
        cashCeiling: ceiling,
        receiptBook: receiptBook || (await nextReceiptBook(change)),
      });
      change.audit('cash-ceiling-set', null, {
        ...aboutProducer(producer),
        previousCeiling,
        ceiling,
      });
      return null;
    }),
};
