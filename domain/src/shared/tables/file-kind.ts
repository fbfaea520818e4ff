import { textOf } from './text-rows';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];
const SAMPLE_LENGTH = 4096;

/** An export may leave a few in its text. A picture has dozens in its first bytes. */
const MAX_STRAY_NULS = 10;

/** Told from the bytes, since the name `.xls` is given to nearly anything. */
export function fileKindOf(bytes: Uint8Array) {
  const startsWith = (mark: number[]) => mark.every((byte, at) => bytes[at] === byte);
  if (startsWith(OLD_EXCEL)) return 'old-workbook';
  if (startsWith(ZIP)) return 'workbook';
  const start = textOf(bytes).slice(0, SAMPLE_LENGTH).trimStart();
  if (start.startsWith('%PDF')) return 'pdf';
  if (/^<[!?a-z]/i.test(start)) return 'markup';
  return start.split('\0').length > MAX_STRAY_NULS ? 'binary' : 'text';
}
