import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzing } from '../../testing/fuzz';
import { readUpload } from './uploads';

const bytesOf = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const noise = fc.uint8Array({ maxLength: 1500 }).map((bytes) => String.fromCharCode(...bytes));
const kinds = fc.constantFrom('declaration', 'receipt', 'insurerCertificate');

const IMAGES = {
  '\xff\xd8\xff': 'image/jpeg',
  '\x89PNG': 'image/png',
  'RIFF\n\0\0\0WEBP': 'image/webp',
  '\0\0\0\x18ftypheic': 'image/heic',
};

it('takes an image for what its first bytes say, and only as a receipt, whatever it holds', () => {
  const image = fc.constantFrom(...Object.entries(IMAGES));
  fc.assert(
    fc.property(image, noise, kinds, ([start, value], rest, kind) => {
      const read = readUpload(kind, bytesOf(`${start}%PDF-1.7${rest}%%EOF`));
      expect(read).toMatchObject(kind === 'receipt' ? { ok: true, value } : { ok: false });
    }),
    fuzzing(),
  );
});

it('takes a whole PDF, and refuses it cut short at any byte', () => {
  const body = noise.filter((text) => !text.includes('%%EOF'));
  fc.assert(
    fc.property(body, fc.nat(), kinds, (text, place, kind) => {
      const pdf = bytesOf(`%PDF-1.7\n${text}\n%%EOF`);
      expect(readUpload(kind, pdf)).toEqual({ ok: true, value: 'application/pdf' });
      expect(readUpload(kind, pdf.subarray(0, place % pdf.length)).ok).toBe(false);
    }),
    fuzzing(),
  );
});

it('accepts nothing without its marks, and always says why', () => {
  const pieces = fc.constantFrom('%PDF-', '1', '%%EOF', '%%EO', 'RIFF', 'WEBP', 'ftyp', '\xff\xd8');
  const file = fc.array(fc.oneof(pieces, noise), { maxLength: 6 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(file, kinds, (text, kind) => {
      const read = readUpload(kind, bytesOf(text));
      if (!read.ok) expect(read.error).toMatch(/^El .+\.$/);
      else if (read.value === 'application/pdf') expect(text).toMatch(/%PDF-\d.*%%EOF/s);
      else expect(kind).toBe('receipt');
    }),
    fuzzing(),
  );
});
