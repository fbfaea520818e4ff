import { monthsAwaitingClosing } from '@cobijo/domain/billing/accounting/open-months';
import {
  BOOKS_STATE_PATH,
  TOTALS_SHARDS,
  type ClosedMonth,
  type MonthTotals,
} from '@cobijo/domain/billing/journal/records';
import { addTotals, bookedMonths } from '@cobijo/domain/billing/journal/totals';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { monthOf, type Month } from '@cobijo/domain/shared/calendar/days';
import type { Live } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useToday } from '@/lib/use-today';

export interface Books {
  firstMonth: Month;
  /** The months that have ended and are not closed, oldest first. */
  awaiting: Month[];
  lacksHistory: boolean;
}

export function useBooks(): Live<Books> {
  const today = useToday();
  const state = useLiveRecord(BOOKS_STATE_PATH);
  const shards = useLiveList(queries.accountShards(), TOTALS_SHARDS);
  if (state.status !== 'ready') return state;
  if (shards.status !== 'ready') return shards;
  const closedThrough = state.data?.closedThrough ?? null;
  const [firstBooked] = bookedMonths(shards.data.rows);
  const [firstMonth = monthOf(today)] = [firstBooked ?? [], closedThrough ?? []].flat().sort();
  return {
    status: 'ready',
    data: {
      firstMonth,
      awaiting: monthsAwaitingClosing(closedThrough, firstBooked, today),
      lacksHistory: state.data?.history === 'missing',
    },
  };
}

export interface BookedMonth {
  totals: MonthTotals;
  closed: ClosedMonth | null;
}

/** A closed month's figures are those stored at its closing. */
export function useBookedMonth(month: Month): Live<BookedMonth> {
  const closed = useLiveRecord(collections.closedMonths.doc(month));
  const isOpen = closed.status === 'ready' && !closed.data;
  const shards = useLiveList(isOpen ? queries.monthShards(month) : null, TOTALS_SHARDS);
  if (closed.status !== 'ready') return closed;
  if (shards.status !== 'ready') return shards;
  const totals = closed.data?.totals ?? addTotals(shards.data.rows);
  return { status: 'ready', data: { totals, closed: closed.data } };
}
