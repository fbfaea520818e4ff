/** A spreadsheet's numbers stay numbers, so that `49.5` is never read by the rules for text. */
export type Cell = string | number;

export interface Row {
  /** From 1, as an editor or a spreadsheet shows it. */
  line: number;
  cells: Cell[];
  /** Its quotes do not close, so its cells cannot be trusted. */
  isBroken?: boolean;
}
