import { accept, reject, type Reading } from '../../shared/reading';
import type { Cell, Row } from '../../shared/tables/rows';

const MAX_DEPTH = 4;
const MAX_KEYS = 300;
const LIST_KEYS = ['data', 'nominas', 'response'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The list, whether it is bare, in the server's answer, or as a browser's storage kept it. */
function listIn(value: unknown, depth = 0): unknown[] | null {
  if (Array.isArray(value)) return value as unknown[];
  if (depth === MAX_DEPTH) return null;
  if (typeof value === 'string') return listIn(parseJson(value), depth + 1);
  if (!isObject(value)) return null;
  return LIST_KEYS.map((key) => listIn(value[key], depth + 1)).find(Boolean) ?? null;
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number' || typeof value === 'string') return value;
  return value == null ? '' : JSON.stringify(value);
}

/** A list of records as a table: its keys are the header, and each row's line is its place. */
export function jsonRows(text: string): Reading<Row[], string> {
  const value = parseJson(text);
  if (value === undefined)
    return reject('No es un JSON válido: está cortado o fue editado. Vuelva a exportarlo.');
  const list = listIn(value);
  if (!list) return reject('El JSON no trae una lista de registros, ni suelta ni en «data».');
  const records = list.map((each) => (isObject(each) ? each : null));
  const keys = [...new Set(records.flatMap((record) => Object.keys(record ?? {})))];
  if (keys.length > MAX_KEYS) return reject(`El JSON tiene más de ${MAX_KEYS} campos distintos.`);
  const rows = records.map((record, at) => ({
    line: at + 1,
    cells: keys.map((key) => (record && Object.hasOwn(record, key) ? cellOf(record[key]) : '')),
    isBroken: !record,
  }));
  return accept(rows.length > 0 ? [{ line: 0, cells: keys }, ...rows] : []);
}
