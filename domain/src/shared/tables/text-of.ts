import { TextDecoder as StandardDecoder } from '@exodus/bytes/encoding-lite.js';
import { ensureString } from 'ensure-string';

/** The text of a file, with one kind of line end and no NULs. */
export function textOf(bytes: Uint8Array): string {
  // Node 20's own decoder takes Windows-1252 for Latin-1, and loses the ’ of D’Angelo. The polyfill
  // knows fewer encodings, so it stands in for this one call only.
  const { TextDecoder } = globalThis;
  Object.assign(globalThis, { TextDecoder: StandardDecoder });
  try {
    return ensureString(bytes)
      .replaceAll('\0', '')
      .replace(/\r*\n|\r/g, '\n');
  } finally {
    Object.assign(globalThis, { TextDecoder });
  }
}
