import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { ensureString } from 'ensure-string';

// A polyfill: Node 20's own decoder takes Windows-1252 for Latin-1, and loses the ’ of D’Angelo.
Object.assign(globalThis, { TextDecoder });

/** The text of a file, with one kind of line end and no NULs. */
export const textOf = (bytes: Uint8Array) =>
  ensureString(bytes)
    .replaceAll('\0', '')
    .replace(/\r*\n|\r/g, '\n');
