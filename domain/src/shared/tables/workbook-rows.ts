import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { accept, reject, type Reading } from '../reading';
import type { Cell, Row } from './rows';

/** Well above what the most rows that we accept take up. */
const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;

function cellOf(value: unknown): Cell {
  // The library puts a date cell's own day and time in UTC.
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10);
  return typeof value === 'number' || typeof value === 'string' ? value : '';
}

/**
 * The same archive without compression, or null when it would be too large. The library unpacks a
 * large sheet in a worker made from a blob, which our Content-Security-Policy refuses.
 */
function uncompressed(bytes: Uint8Array): ArrayBuffer | null {
  let size = 0;
  const files = unzipSync(bytes, {
    filter: ({ originalSize }) => (size += originalSize) <= MAX_UNPACKED_BYTES,
  });
  return size > MAX_UNPACKED_BYTES ? null : new Uint8Array(zipSync(files, { level: 0 })).buffer;
}

/** The rows of every sheet. */
export async function workbookRows(
  bytes: Uint8Array,
): Promise<Reading<Row[][], 'too-large' | 'damaged'>> {
  try {
    const archive = uncompressed(bytes);
    if (!archive) return reject('too-large');
    const sheets = await readWorkbook(archive);
    return accept(
      sheets.map(({ data }) =>
        data.map((cells, at) => ({ line: at + 1, cells: cells.map(cellOf) })),
      ),
    );
  } catch {
    return reject('damaged');
  }
}
