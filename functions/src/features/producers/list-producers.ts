import { fullName } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Operation } from '../../platform/operation';
import { limitRate } from '../../platform/rate-limit';
import { list } from '../../platform/store';

const MAX_PRODUCERS = 1000;

/** For the buyer's picker, so it tells only what a producer's own link already does. */
export const listProducers: Operation<'listProducers'> = {
  access: 'anyone',
  async run(context) {
    await limitRate(context, 'publicCallsByAddress', context.address);
    const producers = await list(context, queries.approvedProducers(), MAX_PRODUCERS);
    return producers.map((producer) => ({ dni: producer.dni, name: fullName(producer) }));
  },
};
