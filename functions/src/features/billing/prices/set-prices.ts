import { isDeepStrictEqual } from 'node:util';
import { monthlyPricesIn } from '@cobijo/domain/billing/prices/operations';
import { PRICES_PATH } from '@cobijo/domain/billing/prices/records';
import type { MonthlyPrices } from '@cobijo/domain/catalogue/prices';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { LAUNCH_CONFIG } from '../../../core/stores/price-list';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn } from '../../../platform/jobs/job';
import type { Operation } from '../../../platform/operation';

const replacePrices = (context: Context, from: Day, monthly: MonthlyPrices | null) =>
  transact(context, async (change) => {
    const config = (await change.get(PRICES_PATH)) ?? LAUNCH_CONFIG;
    const [launch, ...changes] = config.list;
    if (isDeepStrictEqual(changes.find((each) => each.from === from)?.monthly ?? null, monthly))
      return null;
    if (!monthly && from <= change.today) {
      throw invalidField('from', 'Esos precios ya rigen. Para cambiarlos, cargue otros.');
    }
    const later = [
      ...changes.filter((each) => each.from !== from),
      ...(monthly ? [{ from, monthly }] : []),
    ];
    later.sort((a, b) => a.from.localeCompare(b.from));
    change.set(collections.config, {
      ...config,
      list: [launch, ...later],
      changedAt: markIn(context),
    });
    if (monthly) change.audit('prices-set', null, { day: from, ...monthly });
    else change.audit('prices-withdrawn', null, { day: from });
    return null;
  });

/** Sets what new buyers pay from a day. The reminder job then gives members their notice. */
export const setPrices: Operation<'setPrices'> = {
  access: 'prices.manage',
  run: (context, typed) => replacePrices(context, typed.from, monthlyPricesIn(typed)),
};

/** Takes back prices that have not begun. */
export const withdrawPrices: Operation<'withdrawPrices'> = {
  access: 'prices.manage',
  run: (context, { from }) => replacePrices(context, from, null),
};
