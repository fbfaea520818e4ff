import { columnOf, FULL_WIDTH, inset, type Column, type Sheet } from './sheet';
import { TEXT, type TextStyle } from './theme';

export type Fact = readonly [label: string, value: string];

/** A heading is never left alone at the foot of a page. */
export function drawHeading(sheet: Sheet, text: string, spaceAbove = 16): void {
  sheet.y += spaceAbove;
  sheet.reserve(60);
  sheet.write(text, TEXT.heading);
  sheet.y += 4;
}

/** A table with the label on the left of each row and its value on the right. */
export function drawRows(sheet: Sheet, facts: readonly Fact[], column = FULL_WIDTH): void {
  const padding = 4;
  const labels = { ...column, width: column.width * 0.42 };
  const values = inset(column, labels.width + 12, 0);
  for (const [label, value] of facts) {
    const height =
      2 * padding +
      Math.max(sheet.heightOf(label, TEXT.muted, labels), sheet.heightOf(value, TEXT.body, values));
    sheet.reserve(height);
    sheet.rule(sheet.y, column);
    sheet.textAt(sheet.y + padding, label, TEXT.muted, labels);
    sheet.textAt(sheet.y + padding, value, TEXT.body, values);
    sheet.y += height;
  }
  sheet.rule(sheet.y, column);
}

/** Facts side by side, each value under its label. */
export function drawFacts(sheet: Sheet, facts: readonly Fact[], within: Column = FULL_WIDTH): void {
  const bottoms = facts.map(([label, value], index) => {
    const column = columnOf(index, facts.length, within);
    return sheet.textAt(
      sheet.textAt(sheet.y, label, TEXT.label, column),
      value,
      TEXT.value,
      column,
    );
  });
  sheet.y = Math.max(sheet.y, ...bottoms);
}

/** A table whose heading repeats on each page. `shares` are the columns' parts of the width. */
export function drawTable(
  sheet: Sheet,
  { head, rows, shares }: { head: string[]; rows: string[][]; shares: number[] },
  style: TextStyle = TEXT.body,
): void {
  const padding = 3;
  const widthOf = (parts: number[]) =>
    (FULL_WIDTH.width * parts.reduce((sum, part) => sum + part, 0)) /
    shares.reduce((sum, part) => sum + part, 0);
  const columnAt = (index: number) => ({
    x: FULL_WIDTH.x + widthOf(shares.slice(0, index)),
    width: widthOf(shares.slice(index, index + 1)) - 4,
  });
  const heightOf = (cells: string[], text: TextStyle) =>
    2 * padding + Math.max(...cells.map((cell, at) => sheet.heightOf(cell, text, columnAt(at))));
  function drawRow(cells: string[], text: TextStyle) {
    cells.forEach((cell, at) => sheet.textAt(sheet.y + padding, cell, text, columnAt(at)));
    sheet.y += heightOf(cells, text);
    sheet.rule(sheet.y);
  }
  rows.forEach((cells, index) => {
    const { page } = sheet;
    sheet.reserve(heightOf(cells, style) + (index === 0 ? heightOf(head, TEXT.label) : 0));
    if (index === 0 || sheet.page !== page) drawRow(head, TEXT.label);
    drawRow(cells, style);
  });
}
