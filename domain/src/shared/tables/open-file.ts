import { accept, reject, type Reading } from '../reading';
import type { Row } from './rows';
import { textOf } from './text-of';
import type { WorkbookProblem } from './workbook-rows';

export type FileProblem = WorkbookProblem | 'pdf' | 'binary';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const BINARY_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];
const SAMPLE_LENGTH = 4096;

/** An export may leave a few in its text. A picture has dozens in its first bytes. */
const MAX_STRAY_CONTROLS = 20;

/** The spreadsheet library is large, and a CSV has no use for it. */
const workbooks = () => import('./workbook-rows');

/** A file's sheets, or else its text. The bytes decide, since nearly anything is named `.xls`. */
export async function openFile(bytes: Uint8Array): Promise<Reading<Row[][] | string, FileProblem>> {
  const startsWith = (mark: number[]) => mark.every((byte, at) => bytes[at] === byte);
  if (startsWith(ZIP)) return (await workbooks()).zippedRows(bytes);
  if (startsWith(BINARY_EXCEL)) return (await workbooks()).workbookRows(bytes);
  const text = textOf(bytes);
  const start = text.slice(0, SAMPLE_LENGTH).trimStart();
  if (start.startsWith('%PDF')) return reject('pdf');
  if (/^<[!?a-z]/i.test(start)) return (await workbooks()).markupRows(text);
  return start.split(/(?!\s)\p{Cc}/u).length > MAX_STRAY_CONTROLS ? reject('binary') : accept(text);
}
