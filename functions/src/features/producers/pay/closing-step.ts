import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import { producerTotalsIdOf } from '@cobijo/domain/billing/journal/records';
import { getsStatement } from '@cobijo/domain/producers/pay/statement';
import type { Producer } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import type { ClosingStep } from '../../../core/journal/closing-step';
import { loadBalance, updateBalance } from '../../../core/stores/producer-balance-store';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { pagesOf } from '../../../platform/pages';
import { read } from '../../../platform/store';
import { issueStatement } from './issue-statement';

const PRODUCERS_AT_ONCE = 5;

async function state(change: Change, producer: Producer, month: Month): Promise<void> {
  const balance = await loadBalance(change, producer.id);
  if (balance.statedThrough && balance.statedThrough >= month) return;
  const totalsPath = collections.producerTotals.doc(producerTotalsIdOf(month, producer.id));
  const totals = await read(change.context, totalsPath);
  if (!totals && !getsStatement(producer, balance, month)) return;
  const { takings: collected = 0, commission = 0, earlierCommission: earlier = 0 } = totals ?? {};
  const earnings = { month, collected, commission: commission - earlier, earlier };
  await issueStatement(change, producer, { ...earnings, id: month, kind: 'month' });
  await updateBalance(change, producer.id, {
    statedThrough: month,
    ...(earlier !== 0 && {
      earlier: {
        since: balance.earlier?.since ?? change.at,
        byMonth: { ...balance.earlier?.byMonth, [month]: earlier },
      },
    }),
  });
}

/** One read for each page, so that a run that was cut short soon finds its place again. */
async function stillToState({ db }: Context, producers: Producer[], month: Month) {
  const sellers = producers.filter(({ rates }) => rates.length > 0);
  if (sellers.length === 0) return [];
  const issued = await db.getAll(
    ...sellers.map(({ id }) => db.doc(collections.producerStatements(id).doc(month))),
  );
  return sellers.filter((_, index) => !issued[index]?.exists);
}

export const producerStatementsStep: ClosingStep = {
  name: 'producer-statements',
  async run(context, { month }, hasTime) {
    for await (const page of pagesOf(context, queries.everyProducer()))
      for (const some of chunksOf(await stillToState(context, page, month), PRODUCERS_AT_ONCE)) {
        if (!hasTime()) return false;
        await Promise.all(
          some.map((producer) => transact(context, (change) => state(change, producer, month))),
        );
      }
    return true;
  },
};
