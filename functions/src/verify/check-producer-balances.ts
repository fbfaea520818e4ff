import { addBalances, creditIn, debitIn } from '@cobijo/domain/billing/journal/accounts';
import type { ProducerTotals } from '@cobijo/domain/billing/journal/records';
import { payoutIdOf } from '@cobijo/domain/billing/payouts/records';
import { totalDue, totalEarlier } from '@cobijo/domain/producers/pay/balance';
import type { ProducerBalance, Statement } from '@cobijo/domain/producers/pay/records';
import { payoutSourceOf } from '@cobijo/domain/producers/pay/statement';
import type { Producer } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { sumOf } from '@cobijo/domain/shared/money';
import { loadBalance } from '../core/stores/producer-balance-store';
import type { Check, Review } from './review';

async function checkStatement(
  review: Review,
  balance: ProducerBalance,
  statement: Statement,
  totals: ProducerTotals[],
): Promise<void> {
  const { id, kind, month, commission, earlier, toPay, paidOn } = statement;
  const path = collections.producerStatements(balance.id).doc(id);
  const booked = totals.find((each) => each.month === month)?.commission ?? 0;
  if (kind === 'month' && commission + earlier !== booked)
    review.fault(path, "differs from its month's commissions in the journal");
  const payoutId = payoutIdOf(payoutSourceOf(balance.id, id));
  const payout = await review.change.get(collections.payouts.doc(payoutId));
  const owed = payout?.status === 'due' ? payout.amount : 0;
  if (
    (payout?.amount ?? 0) !== toPay ||
    (payout?.payment?.paidOn ?? null) !== paidOn ||
    (balance.due[id] ?? 0) !== owed
  )
    review.fault(path, 'disagrees with its payout');
}

/** None of this is repaired: only a person can tell which of two records of money is right. */
export const checkProducerBalances: Check<Producer> = {
  from: collections.producers,
  async inspect(review, { id }) {
    const { change } = review;
    const balance = await loadBalance(change, id);
    const totals = await change.list(queries.totalsOfProducer(id));
    const movements = await change.list(queries.cashMovementsOf(id));
    const statements = await change.list(queries.statementsOf(id));
    const journal = addBalances(...totals.map(({ accounts }) => accounts));
    const { cashHeld, carried, statedThrough } = balance;
    const unstated = totals.filter(({ month }) => month > (statedThrough ?? ''));
    const owed =
      totalDue(balance) +
      carried +
      totalEarlier(balance) +
      sumOf(unstated.map(({ commission }) => commission));

    const path = collections.producerBalances.doc(id);
    if (cashHeld !== sumOf(movements.map(({ amount }) => amount)))
      review.fault(path, 'holds other cash than its movements add up to');
    if (cashHeld !== debitIn(journal, 'producer-cash'))
      review.fault(path, 'holds other cash than the journal says');
    if (owed !== creditIn(journal, 'producers-owed'))
      review.fault(path, 'is owed other commissions than the journal says');
    for (const statement of statements) await checkStatement(review, balance, statement, totals);
  },
};
