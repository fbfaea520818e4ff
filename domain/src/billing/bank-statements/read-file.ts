import { openFile, type FileProblem } from '../../shared/tables/open-file';
import { textRows } from '../../shared/tables/text-rows';
import { withoutJsonCells } from './json-cells';
import { rolesOfHeader } from './layout';
import { MAX_STATEMENT_BYTES, MAX_STATEMENT_ROWS, TOO_LARGE, TOO_MANY_ROWS } from './limits';
import { readStatement, type ReadingOptions, type StatementReading } from './read-statement';

const EXPORT = 'Descargue del banco los movimientos en CSV o Excel.';

const PROBLEMS: Record<FileProblem, string> = {
  password:
    'La planilla tiene contraseña. Ábrala con Excel, guarde una copia sin contraseña y cargue esa copia.',
  pdf: `Es un PDF, y de ahí no leemos movimientos. ${EXPORT}`,
  'no-table': `Es una página web o un XML sin ninguna tabla. ${EXPORT}`,
  binary: `No es una planilla ni un archivo de texto. ${EXPORT}`,
  damaged:
    'No pudimos abrir la planilla: está dañada o no es un libro de Excel. Vuelva a descargarla del banco, o guárdela como CSV.',
  'too-large': TOO_MANY_ROWS,
};

const refused = (message: string): StatementReading => ({ status: 'refused', message });

/** A statement's bytes in, its credits out. No file makes it throw. */
export async function readFile(
  bytes: Uint8Array,
  options: ReadingOptions,
): Promise<StatementReading> {
  if (bytes.length > MAX_STATEMENT_BYTES) return refused(TOO_LARGE);
  const file = await openFile(bytes);
  if (!file.ok) return refused(PROBLEMS[file.error]);
  if (typeof file.value !== 'string')
    return readStatement(file.value, { ...options, isWorkbook: true });
  const lines = file.value.split('\n').filter((line) => /[^\s;,"]/.test(line));
  if (lines.length > MAX_STATEMENT_ROWS) return refused(TOO_MANY_ROWS);
  const isHeader = (cells: string[]) => !!rolesOfHeader(cells, options.layouts);
  return readStatement([textRows(file.value, { isHeader, mend: withoutJsonCells })], options);
}
