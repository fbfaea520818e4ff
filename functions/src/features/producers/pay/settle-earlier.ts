import { paidBeforeJournalPosting } from '@cobijo/domain/billing/journal/postings';
import { NONE_WAS_PAID } from '@cobijo/domain/producers/pay/operations';
import { earlierStatementIdOf, splitEarlier } from '@cobijo/domain/producers/pay/statement';
import { queries } from '@cobijo/domain/registry/queries';
import { monthOf, type Month } from '@cobijo/domain/shared/calendar/days';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { book } from '../../../core/journal/book';
import { loadBalance, updateBalance } from '../../../core/stores/producer-balance-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { list } from '../../../platform/store';
import { aboutProducer, loadProducer } from '../producer-store';
import { issueStatement } from './issue-statement';

const PRODUCERS_PER_CALL = 25;

async function settle(change: Change, producerId: string, paidThrough: Month | null, note: string) {
  const { earlier } = await loadBalance(change, producerId);
  const { months, paid, unpaid } = splitEarlier(earlier?.byMonth ?? {}, paidThrough);
  const month = months.at(-1)?.month;
  if (!month) return;
  const producer = await loadProducer(change, producerId);
  const id = earlierStatementIdOf(month);
  const sum = { id: `${producerId}-${id}`, producerId, day: change.today, amount: paid };
  await book(change, paidBeforeJournalPosting(sum));
  await updateBalance(change, producerId, { earlier: null });
  const earnings = { id, month, months, commission: unpaid, collected: 0, earlier: 0 };
  await issueStatement(change, producer, { ...earnings, kind: 'earlier' });
  const details = { ...aboutProducer(producer), paidThrough, paid, unpaid, note };
  change.audit('earlier-commissions-settled', null, details);
}

/** Treasury says which commissions from before the journal were paid. Only the rest is then owed. */
export const settleEarlierCommissions: Operation<'settleEarlierCommissions'> = {
  access: 'money.manage',
  async run(context, { producerId, paidThrough: chosen, note }) {
    const paidThrough = chosen === NONE_WAS_PAID ? null : chosen;
    if (paidThrough && paidThrough > monthOf(context.today))
      throw invalidField('paidThrough', 'El mes no puede ser futuro');
    // Until then a producer has only some of their months, and would be asked about twice.
    if ((await list(context, queries.unfinishedClosings(), 1)).length > 0)
      throw new Refusal(
        'conflict',
        'Todavía se están preparando las liquidaciones del cierre. Intente de nuevo en unos minutos.',
      );
    const ids = producerId
      ? [producerId]
      : (await list(context, queries.balancesWithEarlier(), PRODUCERS_PER_CALL)).map(
          ({ id }) => id,
        );
    for (const id of ids)
      await transact(context, (change) => settle(change, id, paidThrough, note));
    return { isDone: ids.length < PRODUCERS_PER_CALL };
  },
};
