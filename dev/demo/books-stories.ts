import { lastEndedMonth } from '@cobijo/domain/billing/accounting/open-months';
import type { Producer } from '@cobijo/domain/producers/records';
import { queries } from '@cobijo/domain/registry/queries';
import { firstDayOf } from '@cobijo/domain/shared/calendar/days';
import type { Caller } from '@cobijo/functions/platform/context';
import { list } from '@cobijo/functions/platform/store';
import { giveAccount, SAMPLE_PRODUCER_CBUS } from '../stage/producer-pay';
import { Stage } from '../stage/stage';

const MOST_PAYOUTS = 100;

/** Every month but the last is closed and its commissions are paid, so that one is left to close. */
export async function playBooks({ services, today }: Stage, producers: Producer[], admin: Caller) {
  const stage = new Stage(services, firstDayOf(lastEndedMonth(today)));
  const month = lastEndedMonth(stage.today);
  for (const [at, producer] of producers.entries())
    await giveAccount(stage, producer, SAMPLE_PRODUCER_CBUS[at]);
  await stage.call(admin, 'setSettledElsewhere', { through: month });
  await stage.call(admin, 'closeMonth', { month });
  for (const { id: payoutId, source } of await list(services, queries.duePayouts(), MOST_PAYOUTS)) {
    const payment = { payoutId, paidOn: stage.today, reference: 'Transferencia de ejemplo' };
    if (source.kind === 'commission') await stage.call(admin, 'markPayoutPaid', payment);
  }
}
