import { TOTALS_SHARDS } from '@cobijo/domain/billing/journal/records';
import {
  NO_SETTLEMENT_SETTINGS,
  SETTLEMENT_SETTINGS_PATH,
} from '@cobijo/domain/insurer/settlement/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Context } from '../../../platform/context';
import { list, read } from '../../../platform/store';

/** All that the settlement of an open month is worked out from. */
export async function readBooks(context: Context) {
  const [shards, settings, [latest = null]] = await Promise.all([
    list(context, queries.accountShards(), TOTALS_SHARDS),
    read(context, SETTLEMENT_SETTINGS_PATH),
    list(context, queries.latestSettlements(), 1),
  ]);
  return { shards, settings: settings ?? NO_SETTLEMENT_SETTINGS, latest };
}
