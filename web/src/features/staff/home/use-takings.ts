import { takingsOf } from '@cobijo/domain/billing/journal/accounts';
import { BOOKS_STATE_PATH, TOTALS_SHARDS } from '@cobijo/domain/billing/journal/records';
import { movementIn } from '@cobijo/domain/billing/journal/totals';
import { queries } from '@cobijo/domain/registry/queries';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import type { Centavos } from '@cobijo/domain/shared/money';
import { dataOf, type Live } from '@/lib/live/live';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useActivity } from '@/shared/staff/use-activity';

/** Each month's takings. They come from the ledger until the journal has all the history. */
export function useTakings(months: Month[]): Live<Centavos[]> {
  const state = useLiveRecord(BOOKS_STATE_PATH);
  const usesJournal = dataOf(state)?.history === 'complete';
  const usesLedger = state.status === 'ready' && !usesJournal;
  const shards = useLiveList(usesJournal ? queries.accountShards() : null, TOTALS_SHARDS);
  const activity = useActivity();
  const inLedger = useLiveTotals(months.map(queries.takingsIn), usesLedger ? activity : null);
  if (state.status !== 'ready') return state;
  if (usesLedger) return inLedger;
  if (shards.status !== 'ready') return shards;
  const data = months.map((month) => takingsOf(movementIn(shards.data.rows, month)));
  return { status: 'ready', data };
}
