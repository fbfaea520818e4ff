import type { Stage } from '@cobijo/dev/stage/stage';
import { emptyBalance, statementFigures } from '@cobijo/domain/producers/pay/balance';
import { collections } from '@cobijo/domain/registry/collections';
import { addMonths, monthOf } from '@cobijo/domain/shared/calendar/days';
import { stored } from '@cobijo/functions/platform/store';

const MORE_THAN_A_PAGE = 24;

/** Cash to hand in, commissions to confirm, and more of a history than a screen lists. */
export async function giveProducerHistory({ services: { db }, today }: Stage, producerId: string) {
  const since = new Date().toISOString();
  const balance = emptyBalance(producerId, 'Marta Quiroga');
  const batch = db.batch().set(db.doc(collections.producerBalances.doc(producerId)), {
    ...balance,
    cashHeld: 100,
    holdsCashSince: since,
    earlier: { since, byMonth: { [monthOf(today)]: 100 } },
  });
  for (let sequence = 1; sequence <= MORE_THAN_A_PAGE; sequence++) {
    const month = monthOf(addMonths(today, sequence - MORE_THAN_A_PAGE - 12));
    const record = { ...stored(month), sequence };
    batch.set(db.doc(collections.producerCash(producerId).doc(month)), {
      ...record,
      kind: 'handed-in',
      amount: -100,
      heldAfter: 100,
      on: today,
    });
    batch.set(db.doc(collections.producerStatements(producerId).doc(month)), {
      ...{ ...record, kind: 'month', month, earlier: 0, paidOn: today, bouncedOn: null },
      ...statementFigures(balance, 100),
    });
  }
  await batch.commit();
}
