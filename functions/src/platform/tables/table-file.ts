import type { Cell, ColumnHead, ExportFormat } from '@cobijo/domain/shared/tables/columns';

/** What a file says besides its rows. */
export interface TableLayout {
  /** Up to 25 characters, which leaves room for the number of a further sheet. */
  sheet: string;
  columns: readonly ColumnHead[];
}

export type Rows = AsyncIterable<Cell[]> | Iterable<Cell[]>;

export const CONTENT_TYPES: Record<ExportFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** A column of days may also hold a word, such as "Total". */
export const isDayText = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text);
