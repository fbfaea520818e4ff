import { accept, reject, type Reading } from '../../shared/reading';
import { openFile, type FileProblem } from '../../shared/tables/open-file';
import { dateCellAt, type Cell, type Row } from '../../shared/tables/rows';
import { textRows } from '../../shared/tables/text-rows';
import { quoted, rawTextOf } from './cells';
import { headingMatcher, type Columns } from './columns';
import { jsonRows } from './json-rows';

const MAX_MEGABYTES = 30;
export const MAX_IMPORT_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_IMPORT_ROWS = 25_000;
export const TOO_LARGE = `Supera el límite de ${MAX_MEGABYTES} MB. Divídalo en partes.`;
const TOO_MANY_ROWS = 'Supera el límite de 25.000 filas. Divídalo en partes.';

const MAX_TITLE_ROWS = 50;
/** So many known headings make a row the header, even if it lacks others. */
const MIN_HEADINGS = 3;

const PROBLEMS: Record<FileProblem, string> = {
  password: 'Tiene contraseña. Ábralo con Excel y guarde una copia sin ella.',
  'no-table': 'Es una página web o un XML sin ninguna tabla. Use el CSV, el Excel o el JSON.',
  pdf: 'Es un PDF. Use el CSV, el Excel o el JSON.',
  binary: 'No es un CSV, un libro de Excel ni un JSON.',
  damaged: 'Está dañado, o no es un libro de Excel. Vuelva a guardarlo como .xlsx o CSV.',
  'too-large': TOO_MANY_ROWS,
};

export interface Entry<Field extends string> {
  /** Such as `línea 7`, or `registro 7` in a JSON file. */
  place: string;
  /** A field is missing when the file has no such column. */
  cells: Partial<Record<Field, Cell>>;
  /** Why its cells cannot be trusted. */
  damage: string | null;
}

export interface Table<Field extends string> {
  entries: Entry<Field>[];
  ignoredHeadings: string[];
  /** The places of rows that hold a total or a remark. */
  remarks: string[];
}

interface Source {
  sheets: Row[][];
  kind: 'workbook' | 'csv' | 'json';
}

const filledIn = (cells: Cell[]) => cells.map(rawTextOf).filter(Boolean);

async function sourceOf(
  bytes: Uint8Array,
  isHeader: (cells: Cell[]) => boolean,
): Promise<Reading<Source, string>> {
  if (bytes.length > MAX_IMPORT_BYTES) return reject(TOO_LARGE);
  const file = await openFile(bytes);
  if (!file.ok) return reject(PROBLEMS[file.error]);
  if (typeof file.value !== 'string') return accept({ sheets: file.value, kind: 'workbook' });
  const text = file.value;
  if (text.trim() === '') return reject('Está vacío.');
  if (!/^\s*(?:"?\{|"?\[\s*[{\]]|\[\s*$)/.test(text))
    return accept({ sheets: [textRows(text, { isHeader })], kind: 'csv' });
  const rows = jsonRows(text.trim());
  return rows.ok ? accept({ sheets: [rows.value], kind: 'json' }) : rows;
}

function damageOf({ cells, isBroken }: Row, width: number, kind: Source['kind']): string | null {
  if (isBroken)
    return kind === 'json' ? 'No es un registro con campos' : 'Tiene comillas sin cerrar';
  // Only a separator can shift cells. In a workbook, one under no heading is somebody's note.
  return kind === 'csv' && filledIn(cells.slice(width)).length > 0
    ? 'Tiene más celdas que el encabezado: revise si un dato lleva el separador sin comillas'
    : null;
}

/** The rows under the header, by field. A message names the cause when the whole file is unusable. */
export async function readTable<Field extends string>(
  bytes: Uint8Array,
  columns: Columns<Field>,
): Promise<Reading<Table<Field>, string>> {
  const match = headingMatcher(columns);
  const isHeader = (cells: Cell[]) =>
    match(cells).filter(({ positions }) => positions.length > 0).length >= MIN_HEADINGS;
  const source = await sourceOf(bytes, isHeader);
  if (!source.ok) return source;
  const { sheets, kind } = source.value;
  const isJson = kind === 'json';
  if (isJson && sheets[0]?.length === 0)
    return accept({ entries: [], ignoredHeadings: [], remarks: [] });

  const [found, ...others] = sheets.flatMap((sheet) => {
    const rows = sheet.filter(({ cells, isBroken }) => isBroken || filledIn(cells).length > 0);
    const at = rows.slice(0, MAX_TITLE_ROWS).findIndex(({ cells }) => isHeader(cells));
    const header = rows[at];
    return header ? [{ headings: header.cells, rows: rows.slice(at + 1) }] : [];
  });
  const describe = (field: Field) => `${columns[field].title} (${columns[field].key})`;
  const needed = (Object.keys(columns) as Field[]).filter((field) => columns[field].isRequired);
  if (!found)
    return reject(`No encontramos el encabezado, con ${needed.map(describe).join(', ')}.`);
  if (others.length > 0) return reject('Tiene varias hojas con datos. Guarde cada una aparte.');
  if (found.rows.length > MAX_IMPORT_ROWS) return reject(TOO_MANY_ROWS);

  const { headings } = found;
  const matches = match(headings);
  const twice = matches.find(({ positions }) => positions.length > 1);
  if (twice) {
    const names = twice.positions.map((at) => quoted(headings[at])).join(' y ');
    return reject(`Las columnas ${names} dan el mismo dato. Deje una sola.`);
  }
  const fields = matches.flatMap(({ field, positions }) => positions.map((at) => ({ field, at })));
  const missing = needed.filter((field) => !fields.some((each) => each.field === field));
  if (missing.length > 0) return reject(`Faltan columnas: ${missing.map(describe).join(', ')}.`);

  const placeOf = ({ line }: Row) => `${isJson ? 'registro' : 'línea'} ${line}`;
  const table: Table<Field> = {
    entries: [],
    ignoredHeadings: filledIn(headings.filter((_, at) => !fields.some((each) => each.at === at))),
    remarks: [],
  };
  const header = filledIn(headings).join();
  for (const row of found.rows) {
    const texts = filledIn(row.cells);
    if (texts.join() === header) continue;
    // A member's row has an address or a CUIL, however little else is left of it.
    const isTotal = /^(sub)?total(es)?\b/i.test(texts[0] ?? '') && !texts.join().includes('@');
    if (!isJson && (isTotal || (texts.length <= 2 && !/@|\d{7}/.test(texts.join())))) {
      table.remarks.push(placeOf(row));
      continue;
    }
    const cells = Object.fromEntries(
      fields.map(({ field, at }) => [
        field,
        columns[field].isDate ? dateCellAt(row, at) : (row.cells[at] ?? ''),
      ]),
    );
    table.entries.push({
      place: placeOf(row),
      cells: cells as Entry<Field>['cells'],
      damage: damageOf(row, headings.length, kind),
    });
  }
  return accept(table);
}
