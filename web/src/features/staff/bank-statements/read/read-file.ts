import { rolesOfHeader, type Layout } from '@cobijo/domain/billing/bank-statements/layout';
import {
  MAX_STATEMENT_BYTES,
  MAX_STATEMENT_ROWS,
  TOO_LARGE,
  TOO_MANY_ROWS,
} from '@cobijo/domain/billing/bank-statements/limits';
import {
  readStatement,
  type ReadingOptions,
  type StatementReading,
} from '@cobijo/domain/billing/bank-statements/read-statement';
import { accept, reject, type Reading } from '@cobijo/domain/shared/reading';
import { fileKindOf } from '@cobijo/domain/shared/tables/file-kind';
import type { Row } from '@cobijo/domain/shared/tables/rows';
import { textOf, textRows } from '@cobijo/domain/shared/tables/text-rows';
import { workbookRows } from '@cobijo/domain/shared/tables/workbook-rows';

const RESAVE = 'Ábralo con Excel, use «Guardar como» con el tipo .xlsx o CSV y cargue esa copia.';
const EXPORT = 'Descargue del banco los movimientos en CSV o Excel.';

const PROBLEMS = {
  'old-workbook': `Es un libro de Excel antiguo (.xls) o con contraseña. ${RESAVE}`,
  pdf: `Es un PDF, y de ahí no leemos movimientos. ${EXPORT}`,
  markup: `Es una página web guardada como planilla. ${RESAVE}`,
  binary: `No es una planilla ni un archivo de texto. ${EXPORT}`,
  damaged:
    'No pudimos abrir la planilla: está dañada o no es un libro de Excel (.xlsx). Vuelva a descargarla del banco, o guárdela como CSV.',
  'too-large': TOO_MANY_ROWS,
};

async function sheetsIn(
  bytes: Uint8Array,
  layouts: readonly Layout[],
): Promise<Reading<Row[][], string>> {
  if (bytes.length > MAX_STATEMENT_BYTES) return reject(TOO_LARGE);
  const kind = fileKindOf(bytes);
  if (kind === 'workbook') {
    const sheets = await workbookRows(bytes);
    return sheets.ok ? sheets : reject(PROBLEMS[sheets.error]);
  }
  if (kind !== 'text') return reject(PROBLEMS[kind]);
  const text = textOf(bytes);
  const lines = text.split('\n').filter((line) => /[^\s;,"]/.test(line));
  if (lines.length > MAX_STATEMENT_ROWS) return reject(TOO_MANY_ROWS);
  return accept([textRows(text, (cells) => !!rolesOfHeader(cells, layouts))]);
}

/** A statement's bytes in, its credits out. It never throws. */
export async function readFile(
  bytes: Uint8Array,
  options: ReadingOptions,
): Promise<StatementReading> {
  const sheets = await sheetsIn(bytes, options.layouts);
  return sheets.ok
    ? readStatement(sheets.value, options)
    : { status: 'refused', message: sheets.error };
}
