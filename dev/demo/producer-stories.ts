import type { Producer } from '@cobijo/domain/producers/records';
import type { Caller } from '@cobijo/functions/platform/context';
import { allowCash, handIn, takeCash } from '../stage/producer-pay';
import type { Stage } from '../stage/stage';
import { findMember } from './find-member';

/** The producer still holds part of a premium that they took in cash. */
export async function playProducerCash(stage: Stage, producer: Producer, admin: Caller) {
  const client = await findMember(stage.services, 'valentina.dominguez');
  await allowCash(stage, producer, '300.000', admin);
  await takeCash(stage, producer, client.uid);
  await handIn(stage, producer, '30.000');
}
