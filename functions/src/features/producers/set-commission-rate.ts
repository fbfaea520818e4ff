import { rateOf } from '@cobijo/domain/shared/rate';
import { withRate } from '@cobijo/domain/producers/review';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { wasEdited } from '@cobijo/domain/shared/schema/edits';
import { transact } from '../../platform/change';
import type { Operation } from '../../platform/operation';
import { aboutProducer, loadProducer, saveProducer } from './producer-store';

/** From today on. What was paid earlier keeps its rate, even if it is recorded later. */
export const setCommissionRate: Operation<'setCommissionRate'> = {
  access: 'producers.manage',
  async run(context, input) {
    if (!wasEdited(input, 'rate')) return null;
    const rate = rateOf(input.rate);
    await transact(context, async (change) => {
      const producer = await loadProducer(change, input.producerId);
      if (producer.status !== 'approved')
        throw new Refusal('conflict', 'La comisión se fija al aprobar o rehabilitar al productor.');
      if (producer.commissionRate === rate) return;
      saveProducer(change, withRate(producer, rate, change.today));
      const previousRate = producer.commissionRate;
      change.audit('commission-rate-set', null, { ...aboutProducer(producer), previousRate, rate });
    });
    return null;
  },
};
