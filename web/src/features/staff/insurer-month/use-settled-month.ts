import { BOOKS_STATE_PATH, TOTALS_SHARDS } from '@cobijo/domain/billing/journal/records';
import {
  NO_SETTLEMENT_SETTINGS,
  SETTLEMENT_SETTINGS_PATH,
  type Settlement,
  type SettlementSettings,
} from '@cobijo/domain/insurer/settlement/records';
import { provisionalSettlement } from '@cobijo/domain/insurer/settlement/settlement-of';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import type { Live } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';

export interface SettledMonth {
  /** Null for a month before the first that was closed. */
  settlement: Settlement | null;
  isFrozen: boolean;
  settings: SettlementSettings;
  closedThrough: Month | null;
}

/** A closed month's settlement as it was stored, or an open one's as it stands. */
export function useSettledMonth(month: Month): Live<SettledMonth> {
  const frozen = useLiveRecord(collections.settlements.doc(month));
  const stored = useLiveRecord(SETTLEMENT_SETTINGS_PATH);
  const state = useLiveRecord(BOOKS_STATE_PATH);
  const isOpen = frozen.status === 'ready' && !frozen.data;
  const shards = useLiveList(isOpen ? queries.accountShards() : null, TOTALS_SHARDS);
  const latest = useLiveList(isOpen ? queries.latestSettlements() : null, 1);
  if (frozen.status !== 'ready') return frozen;
  if (stored.status !== 'ready') return stored;
  if (state.status !== 'ready') return state;
  if (shards.status !== 'ready') return shards;
  if (latest.status !== 'ready') return latest;
  const settings = stored.data ?? NO_SETTLEMENT_SETTINGS;
  const books = { settings, shards: shards.data.rows, latest: latest.data.rows[0] ?? null };
  return {
    status: 'ready',
    data: {
      settlement: frozen.data ?? provisionalSettlement(month, books),
      isFrozen: frozen.data !== null,
      settings,
      closedThrough: state.data?.closedThrough ?? null,
    },
  };
}
