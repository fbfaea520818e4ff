import { fullName } from '@cobijo/domain/people/members/records';
import { emptyBalance } from '@cobijo/domain/producers/pay/balance';
import { withCashMoved } from '@cobijo/domain/producers/pay/cash';
import type { CashMovement, ProducerBalance } from '@cobijo/domain/producers/pay/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { read, stored } from '../../platform/store';

export async function loadBalance(change: Change, producerId: string): Promise<ProducerBalance> {
  const balance = await change.get(collections.producerBalances.doc(producerId));
  if (balance) return balance;
  const producer = await change.get(collections.producers.doc(producerId));
  if (!producer) throw new Refusal('not-found', 'No encontramos a ese productor.');
  return emptyBalance(producerId, fullName(producer));
}

export async function updateBalance(
  change: Change,
  producerId: string,
  fields: Partial<ProducerBalance>,
): Promise<void> {
  const balance = await loadBalance(change, producerId);
  change.set(collections.producerBalances, { ...balance, ...fields });
}

/** The one way to change the cash that a producer holds. */
export async function moveCash(
  change: Change,
  producerId: string,
  movement: Omit<CashMovement, 'schemaVersion' | 'heldAfter' | 'sequence'>,
): Promise<void> {
  const balance = withCashMoved(await loadBalance(change, producerId), movement.amount, change.at);
  change.set(collections.producerBalances, balance);
  change.create(collections.producerCash(producerId), {
    ...stored(movement.id),
    ...movement,
    heldAfter: balance.cashHeld,
    sequence: balance.cashMovements,
  });
}

/** For a movement that staff made. */
export async function tellOfCash(change: Change, producerId: string, movementId: string) {
  const producer = await read(change.context, collections.producers.doc(producerId));
  if (!producer) return;
  await queueMail(change, `${producerId}-${movementId}`, producer.email, {
    template: 'producer-cash-moved',
    producerId,
    movementId,
  });
}
