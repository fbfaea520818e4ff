import { cashHandedInPosting } from '@cobijo/domain/billing/journal/postings';
import { mostToHandIn, undoingIdOf } from '@cobijo/domain/producers/pay/cash';
import { centavosIn } from '@cobijo/domain/producers/pay/operations';
import type { CashMovement } from '@cobijo/domain/producers/pay/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { book } from '../../../core/journal/book';
import { loadBalance, moveCash, tellOfCash } from '../../../core/stores/producer-balance-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { aboutProducer, loadProducer } from '../producer-store';

type HandIn = Pick<CashMovement, 'id' | 'kind' | 'amount' | 'on' | 'channel'>;

async function enter(change: Change, producerId: string, movement: HandIn): Promise<void> {
  const { id, amount, on: day, channel } = movement;
  await moveCash(change, producerId, movement);
  const sum = { id: `${producerId}-${id}`, producerId, day, amount: 0 - amount };
  await book(change, cashHandedInPosting(sum, channel === 'bank' ? 'bank' : 'till'));
  await tellOfCash(change, producerId, id);
}

function describeExcess(held: Centavos, most: Centavos): string {
  if (most === 0) return 'No tiene nada por rendir';
  return most > held
    ? `Puede rendir hasta ${formatMoney(most)}, contando lo que se compensó en el último cierre`
    : `Solo tiene ${formatMoney(held)} por rendir`;
}

export const recordCashHandIn: Operation<'recordCashHandIn'> = {
  access: 'money.manage',
  run: (context, { requestId, producerId, amount: typed, channel, receivedOn }) =>
    transact(context, async (change) => {
      const [id, amount] = [`hand-in-${requestId}`, centavosIn('amount', typed)];
      const balance = await loadBalance(change, producerId);
      const earlier = await change.get(collections.producerCash(producerId).doc(id));
      if (earlier?.amount === 0 - amount) return null;
      if (earlier)
        throw new Refusal(
          'conflict',
          `Esta rendición ya quedó registrada, por ${formatMoney(0 - earlier.amount)}. Si no es correcta, anúlela y regístrela de nuevo.`,
        );
      const most = mostToHandIn(balance, channel, receivedOn);
      if (amount > most) throw invalidField('amount', describeExcess(balance.cashHeld, most));
      const movement = { id, amount: 0 - amount, on: receivedOn, channel };
      await enter(change, producerId, { ...movement, kind: 'handed-in' });
      const about = aboutProducer(await loadProducer(change, producerId));
      change.audit('cash-handed-in', null, { ...about, amount, receivedOn });
      return null;
    }),
};

/** For one that was noted by mistake. It keeps that day, so that the two cancel out in its month. */
export const undoCashHandIn: Operation<'undoCashHandIn'> = {
  access: 'money.manage',
  run: (context, { producerId, movementId, note }) =>
    transact(context, async (change) => {
      await loadBalance(change, producerId);
      const cash = collections.producerCash(producerId);
      const handIn = await change.get(cash.doc(movementId));
      if (handIn?.kind !== 'handed-in')
        throw new Refusal('not-found', 'No encontramos esa rendición.');
      if (handIn.isUndone) return null;
      const [{ on, channel }, amount] = [handIn, 0 - handIn.amount];
      change.set(cash, { ...handIn, isUndone: true });
      const movement = { id: undoingIdOf(movementId), amount, on, channel };
      await enter(change, producerId, { ...movement, kind: 'hand-in-undone' });
      const about = aboutProducer(await loadProducer(change, producerId));
      change.audit('cash-hand-in-undone', null, { ...about, amount, note });
      return null;
    }),
};
