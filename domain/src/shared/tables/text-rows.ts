import Papa from 'papaparse';
import type { Row } from './rows';

interface TextRules {
  isHeader: (cells: string[]) => boolean;
  /** A second try for a line that does not parse. */
  mend?: (line: string, delimiter: string) => string;
}

const DELIMITERS = [';', '\t', ',', '|'];
const SAMPLE_ROWS = 100;
const MAX_LINES_IN_A_ROW = 8;

const parse = (text: string, delimiter: string, preview = 0) =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });

/** Papa's own guess is thrown by title rows and by decimal commas. A known header settles it. */
function markOf(text: string, { isHeader }: TextRules): string {
  const tries = DELIMITERS.map((delimiter) => {
    const { data } = parse(text, delimiter, SAMPLE_ROWS);
    const widths = data.map(({ length }) => length).filter((width) => width > 2);
    const regularity = widths.map(
      (width) => width * widths.filter((each) => each === width).length,
    );
    const hasHeader = data.some(isHeader);
    return { delimiter, score: hasHeader ? Number.MAX_VALUE : Math.max(0, ...regularity) };
  });
  return tries.reduce((best, each) => (each.score > best.score ? each : best)).delimiter;
}

/** In a file typed as `a, "b, c"` the space belongs to the separator, or the quote would be text. */
function delimiterOf(text: string, rules: TextRules): string {
  const mark = markOf(text, rules);
  const spaced = `${mark} `;
  if (!text.includes(`${spaced}"`)) return mark;
  return parse(text, spaced, SAMPLE_ROWS).data.some(rules.isHeader) ? spaced : mark;
}

/** A stray quote would swallow the rows after it, so each row is then read alone. */
function rowByRow(text: string, delimiter: string, { mend }: TextRules): Row[] {
  const cellsIn = (part: string) => {
    const { data, errors } = parse(part, delimiter);
    return errors.length === 0 && data.length <= 1 ? (data[0] ?? []) : null;
  };
  const lines = text.split('\n');
  const rows: Row[] = [];
  for (let at = 0; at < lines.length;) {
    const first = lines[at] ?? '';
    let cells = cellsIn(first) ?? (mend ? cellsIn(mend(first, delimiter)) : null);
    let length = 1;
    while (!cells && length < MAX_LINES_IN_A_ROW)
      cells = cellsIn(lines.slice(at, at + ++length).join('\n'));
    const line = at + 1;
    rows.push(cells ? { line, cells } : { line, cells: first.split(delimiter), isBroken: true });
    at += cells ? length : 1;
  }
  return rows;
}

export function textRows(text: string, rules: TextRules): Row[] {
  const delimiter = delimiterOf(text, rules);
  const { data, errors } = parse(text, delimiter);
  if (errors.length > 0) return rowByRow(text, delimiter, rules);
  let next = 1;
  return data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells };
  });
}
