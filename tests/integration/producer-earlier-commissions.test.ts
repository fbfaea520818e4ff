import { totalDue, totalEarlier } from '@cobijo/domain/producers/pay/balance';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { firstOfNextMonth, monthOf } from '@cobijo/domain/shared/calendar/days';
import { sumOf } from '@cobijo/domain/shared/money';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { expect, test } from 'vitest';
import { findingsOf, pdfAt } from '../support/producer-pay';
import { recordsIn } from '../support/records';
import { releasedStage } from '../support/released-stage';
import { removeProject } from '../support/stages';

test(
  'commissions earned under 1.0.0 are owed only once treasury says which are unpaid',
  { timeout: 180_000 },
  async () => {
    const stage = await releasedStage('1.0.0');
    const lastDay = stage.today;
    const month = monthOf(lastDay);
    await verifyBooks(stage.context('system'), { repair: true });
    stage.on(firstOfNextMonth(lastDay));
    while (!(await stage.call('system', 'closeMonth', { month })).isFinished);

    const payouts = () => recordsIn(stage, collections.payouts, { 'source.kind': 'commission' });
    const waiting = () => recordsIn(stage, collections.work, { kind: 'earlierCommissions' });
    const letters = () =>
      recordsIn(stage, collections.mail, { 'content.template': 'statement-issued' });
    expect(await payouts()).toEqual([]);
    expect(await letters()).toEqual([]);
    expect(await waiting()).toHaveLength(2);
    const [first, second] = await recordsIn(stage, collections.producerBalances);
    const lines = await recordsIn(stage, collections.commissions(first!.id));
    expect(totalEarlier(first!)).toBe(sumOf(lines.map(({ commission }) => commission)));
    expect(await findingsOf(stage)).toEqual([]);

    const months = Object.entries(first!.earlier!.byMonth).sort(([a], [b]) => a.localeCompare(b));
    const note = 'Según los recibos de tesorería';
    const input = { producerId: first!.id, paidThrough: months[0]![0], note };
    await stage.call('system', 'settleEarlierCommissions', input);
    await stage.call('system', 'settleEarlierCommissions', input);
    const unpaid = totalEarlier(first!) - months[0]![1];
    expect(await payouts()).toMatchObject([{ producerId: first!.id, amount: unpaid }]);
    const route = fileRoutes.producerStatement(first!.id, `${months.at(-1)![0]}-anteriores`);
    expect(await pdfAt(stage, { uid: first!.id }, route)).toMatch(/Ya estaba pagada.*Incluida/);

    expect(
      await stage.call('system', 'settleEarlierCommissions', { paidThrough: month, note }),
    ).toEqual({ isDone: true });
    expect(totalDue(await stage.get(collections.producerBalances.doc(second!.id)))).toBe(0);
    expect(await payouts()).toHaveLength(1);
    expect(await letters()).toHaveLength(1);
    expect(await waiting()).toEqual([]);
    expect(await findingsOf(stage)).toEqual([]);
    await removeProject(stage);
  },
);
