import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Context } from '../../../platform/context';
import { list } from '../../../platform/store';

/** Far above a month's work. Past it, those that fall due last wait for the others to be paid. */
export const MOST_PAYOUTS_READ = 5000;

export const loadDuePayouts = (context: Context): Promise<Payout[]> =>
  list(context, queries.duePayouts(), MOST_PAYOUTS_READ);
