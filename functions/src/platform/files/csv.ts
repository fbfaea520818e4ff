import Papa from 'papaparse';

/** Papa's own pattern misses a cell of several lines. A negative amount stays a number. */
const FORMULA = /^(?!-\d+,\d\d$)(?:[\t\r]|\s*[=+\-@])/;

/** As Excel reads it in Argentina. A `sep=` line would make it ignore the BOM and garble accents. */
export function csvOf(rows: string[][]): Uint8Array {
  const table = Papa.unparse(rows, { delimiter: ';', newline: '\r\n', escapeFormulae: FORMULA });
  return Buffer.from(`\uFEFF${table}\r\n`);
}
