export const EXPORT_FORMATS = ['csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Null and the empty text are both an empty cell. */
export type Cell = string | number | null;

export interface ColumnHead {
  heading: string;
  /** In characters. */
  width: number;
  /** Text, unless given. A `day` is `YYYY-MM-DD`, and `money` is centavos. */
  kind?: 'day' | 'link' | 'money' | 'number';
  /** Adds the column up in a last row, whose first cell says "Total". */
  isTotalled?: boolean;
}

/** One column of an exported table. The writer formats its value for each kind of file. */
export type Column<Row> = ColumnHead &
  (
    | { kind?: 'day' | 'link'; valueOf: (row: Row) => string | null }
    | { kind: 'money' | 'number'; valueOf: (row: Row) => number | null }
  );
