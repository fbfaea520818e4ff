import { lastEndedMonth } from '@cobijo/domain/billing/accounting/open-months';
import { queries } from '@cobijo/domain/registry/queries';
import { firstBusinessDay } from '@cobijo/domain/shared/calendar/business-days';
import { nextMonth, type Month } from '@cobijo/domain/shared/calendar/days';
import type { Caller } from '@cobijo/functions/platform/context';
import { list } from '@cobijo/functions/platform/store';
import { Stage } from '../stage/stage';

const MOST_PAYOUTS = 100;

/**
 * As each month begins, treasury closes the one before, and pays the producers and the insurer.
 * Last month is left open, for the README's tour to close.
 */
export async function playBooks({ services, today }: Stage, first: Month, treasurer: Caller) {
  for (let month = first; month < lastEndedMonth(today); month = nextMonth(month)) {
    const stage = new Stage(services, firstBusinessDay(nextMonth(month)));
    await stage.call(treasurer, 'closeMonth', { month });
    const payment = { paidOn: stage.today, reference: `Ejemplo ${month}` };
    for (const { id, source } of await list(services, queries.duePayouts(), MOST_PAYOUTS))
      if (source.kind === 'commission' || source.kind === 'remittance')
        await stage.call(treasurer, 'markPayoutPaid', { ...payment, payoutId: id });
  }
}
