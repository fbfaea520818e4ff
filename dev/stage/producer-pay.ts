import { randomUUID } from 'node:crypto';
import { fullName } from '@cobijo/domain/people/members/records';
import type { Producer } from '@cobijo/domain/producers/records';
import { cuilsOfDni } from '@cobijo/domain/shared/identifiers/cuil';
import type { Caller } from '@cobijo/functions/platform/context';
import type { Stage } from './stage';

/** Invented, with valid check digits and a bank code that no bank has. */
export const SAMPLE_PRODUCER_CBUS = ['9990001800000000000017', '9990001800000000000024'] as const;

/** As a producer who has just given their password. */
export function giveAccount(
  stage: Stage,
  producer: Producer,
  cbu: string = SAMPLE_PRODUCER_CBUS[0],
) {
  const caller = { uid: producer.id, signedInAt: Date.now() / 1000 };
  const account = { holderName: fullName(producer), taxId: cuilsOfDni(producer.dni)[0], cbu };
  return stage.call(caller, 'setProducerAccount', account);
}

export const allowCash = (stage: Stage, { id }: Producer, ceiling: string, by: Caller = 'system') =>
  stage.call(by, 'setCashCeiling', { producerId: id, isAllowed: true, ceiling });

/** Takes what the server quotes. */
export async function takeCash(stage: Stage, { id: uid }: Pick<Producer, 'id'>, memberId: string) {
  const { quoteKey } = await stage.call({ uid }, 'quoteCash', { memberId });
  return stage.call({ uid }, 'takeCash', { requestId: randomUUID(), memberId, quoteKey });
}

export async function handIn(
  stage: Stage,
  { id }: Pick<Producer, 'id'>,
  amount: string,
  rest = {},
) {
  const input = {
    requestId: randomUUID(),
    producerId: id,
    amount,
    channel: 'cash',
    receivedOn: stage.today,
    ...rest,
  };
  await stage.call('system', 'recordCashHandIn', input);
  return `hand-in-${input.requestId}`;
}
