import type { EndingCause, EntryCause } from '../../cover/movements/movement';
import type { LeavingReason } from '../../membership/leaving-reasons';
import type { Day, Instant, Month } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';
import type { ArrearsAge } from './arrears-ages';

/** A key that is absent counts zero. */
export type Counts<Key extends string> = Partial<Record<Key, number>>;

export interface HoldersAndAmount {
  holders: number;
  amount: Centavos;
}

/** What the members' records say of one month. It counts holders, and never relatives. */
export interface MonthTally {
  month: Month;
  entries: Counts<EntryCause | EndingCause>;
  endings: Counts<EntryCause | EndingCause>;
  /** Given by some of those who cancelled. */
  reasons: Counts<LeavingReason>;
  /** Who was covered on its last day, or on the day of the count, and their premium for one month. */
  recurring: HoldersAndAmount;
  /** Who registered in this month, and how far they have got since. */
  buyers: { registered: number; declared: number; paid: number };
}

export interface Tally {
  day: Day;
  /** The last month whose movements the insurer has been given, if it is one of `months`. */
  reportedThrough: Month | null;
  /** Oldest first. The last is the month of `day`. */
  months: MonthTally[];
  arrears: Partial<Record<ArrearsAge, HoldersAndAmount>>;
  /** New policies in those months, by the id of the producer who sold them. */
  sales: Counts<string>;
  /** Members whose records could not be read. */
  skipped: number;
}

/** `figureCounts/current`: a count under way, which the next run takes up where it stopped. */
export interface FigureCount extends Stored {
  startedAt: Instant;
  lastMemberId: string | null;
  tally: Tally;
}

/** With what the journal says of that month. */
export interface MonthFigures extends MonthTally {
  premiums: Centavos;
  claims: Centavos;
}

interface ProducerSales {
  id: string;
  name: string;
  policies: number;
  premiums: Centavos;
}

/** `figures/latest`: all that the charts show, so that their screen is one read at any size. */
export interface Figures extends Stored, Pick<Tally, 'day' | 'arrears' | 'skipped'> {
  /** When its count began. */
  countedAt: Instant;
  months: MonthFigures[];
  /** The journal still lacked the money from before it. */
  lacksHistory: boolean;
  /** The few who brought in most, best first. */
  topProducers: ProducerSales[];
  otherProducers: { count: number; policies: number; premiums: Centavos };
}

export const figureCollections = {
  figures: collection<Figures>('figures'),
  figureCounts: collection<FigureCount>('figureCounts'),
};

export const FIGURES_ID = 'latest';
export const COUNT_ID = 'current';
export const FIGURES_PATH = figureCollections.figures.doc(FIGURES_ID);
export const COUNT_PATH = figureCollections.figureCounts.doc(COUNT_ID);
