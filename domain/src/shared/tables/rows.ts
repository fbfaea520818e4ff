/** A spreadsheet's numbers stay numbers, so that `49.5` is never read by the rules for text. */
export type Cell = string | number;

export interface Row {
  /** From 1, as an editor or a spreadsheet shows it. */
  line: number;
  cells: Cell[];
  /** Its quotes do not close, so its cells cannot be trusted. */
  isBroken?: boolean;
  /** Its workbook counts days from 1904, as old versions of Excel for Mac do. */
  countsFrom1904?: boolean;
  /** Its date cells from 21:00 on that have no zone. Release 1.0.0 put them on the next day. */
  eveningCells?: number[];
}

export const DAYS_FROM_1900_TO_1904 = 1462;

/** A cell that should be a date. One that lost its format is a count of days, here always from 1900. */
export function dateCellAt({ cells, countsFrom1904 }: Row, at: number): Cell {
  const cell = cells[at] ?? '';
  const isShort = countsFrom1904 && typeof cell === 'number' && cell > 0 && cell < 100_000;
  return isShort ? cell + DAYS_FROM_1900_TO_1904 : cell;
}
