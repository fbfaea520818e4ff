import type { Producer } from '@cobijo/domain/producers/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Caller } from '@cobijo/functions/platform/context';
import { list } from '@cobijo/functions/platform/store';
import { allowCash, giveAccount, handIn, takeCash } from '../stage/producer-pay';
import type { Stage } from '../stage/stage';

/** The producer has a sample account, and still holds part of a premium that they took in cash. */
export async function playProducerPay(stage: Stage, producer: Producer, admin: Caller) {
  const email = 'valentina.dominguez@example.com';
  const [client] = await list(stage.services, queries.membersWithKey(email), 1);
  if (!client) throw new Error(`The cast has no ${email}`);
  await giveAccount(stage, producer);
  await allowCash(stage, producer, '300.000', admin);
  await takeCash(stage, producer, client.id);
  await handIn(stage, producer, '30.000');
}
