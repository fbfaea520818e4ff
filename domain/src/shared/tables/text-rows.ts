import Papa from 'papaparse';
import type { Row } from './rows';

type HeaderTest = (cells: string[]) => boolean;

const DELIMITERS = [';', '\t', ',', '|'];
const SAMPLE_ROWS = 100;

function encodingOf(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without its mark, UTF-16 shows by the empty half of each Latin letter.
  if (first !== 0 && second === 0 && bytes[3] === 0) return 'utf-16le';
  return first === 0 && second !== 0 && bytes[2] === 0 ? 'utf-16be' : null;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node takes this for Latin-1, and loses the ’ of D’Angelo.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** The text of a file, with one kind of line end. */
export const textOf = (bytes: Uint8Array) => decode(bytes).replace(/\r*\n|\r/g, '\n');

const parse = (text: string, delimiter: string, preview = 0) =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });

/** Papa's own guess is thrown by title rows and by decimal commas. A known header settles it. */
function delimiterOf(text: string, isHeader: HeaderTest): string {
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

/** A stray quote would swallow the rows after it, so each line is then read alone. */
const lineByLine = (text: string, delimiter: string): Row[] =>
  text.split('\n').map((line, at) => {
    const { data, errors } = parse(line, delimiter);
    const isBroken = errors.length > 0;
    const cells = isBroken ? line.replaceAll('"', '').split(delimiter) : (data[0] ?? []);
    return { line: at + 1, cells, isBroken };
  });

export function textRows(whole: string, isHeader: HeaderTest): Row[] {
  const delimiter = delimiterOf(whole, isHeader);
  // Papa takes a quote for text when a space comes before it.
  const text = whole.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"');
  const { data, errors } = parse(text, delimiter);
  if (errors.length > 0) return lineByLine(text, delimiter);
  let next = 1;
  return data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells };
  });
}
