import { describe, expect, it } from 'vitest';
import { readUpload, sizeProblem } from './uploads';

const bytesOf = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const refusal = (part: string) => ({ ok: false, error: expect.stringContaining(part) });
const PDF = { ok: true, value: 'application/pdf' };

function pdfOfSize(size: number) {
  const bytes = new Uint8Array(size);
  bytes.set(bytesOf('%PDF-1.7\n'));
  bytes.set(bytesOf('%%EOF'), size - 5);
  return bytes;
}

const IMAGES = [
  ['image/jpeg', '\xff\xd8\xff\xe0\0\x10JFIF'],
  ['image/png', '\x89PNG\r\n\x1a\n'],
  ['image/webp', 'RIFF\n\0\0\0WEBPVP8 '],
  ['image/heic', '\0\0\0\x18ftypheic'],
];

describe('a declaration', () => {
  it('may have 5242880 bytes, and not one more', () => {
    expect(readUpload('declaration', pdfOfSize(5_242_880))).toEqual(PDF);
    expect(readUpload('declaration', pdfOfSize(5_242_881))).toEqual({
      ok: false,
      error: 'El archivo es muy pesado. Tamaño máximo permitido: 5 MB. Tamaño de archivo: 5,01 MB.',
    });
  });

  it("may have a scanner's stray bytes around the PDF", () => {
    expect(readUpload('declaration', bytesOf('\xef\xbb\xbf%PDF-1.4\n%%EOF\r\n\0\0'))).toEqual(PDF);
  });

  it.each([
    ['empty', '', 'está vacío'],
    ['cut short', '%PDF-1.7\n1 0 obj', 'incompleto o dañado'],
    ['a Word file', 'PK\x03\x04', 'El archivo no es un PDF'],
    ['a photo that mentions PDF', '\xff\xd8\xff %PDF-1.7 %%EOF', 'es una imagen'],
  ])('is refused when %s', (_, content, message) => {
    expect(readUpload('declaration', bytesOf(content))).toEqual(refusal(message));
  });

  it.each(IMAGES)('is refused when it is a renamed %s', (_, content) => {
    expect(readUpload('declaration', bytesOf(content))).toEqual(refusal('es una imagen'));
  });
});

describe('a receipt', () => {
  it.each([...IMAGES, ['application/pdf', '%PDF-2.0\n%%EOF']])('may be %s', (value, content) => {
    expect(readUpload('receipt', bytesOf(content))).toEqual({ ok: true, value });
  });

  it.each(['<svg onload="x()"/>', '<!doctype html>'])('may not be %s', (content) => {
    expect(readUpload('receipt', bytesOf(content))).toEqual(refusal('debe ser una foto'));
  });

  it('may weigh up to 10 MB', () => {
    expect(sizeProblem('receipt', 10_485_760)).toBeNull();
    expect(sizeProblem('receipt', 12_582_912)).toContain('10 MB. Tamaño de archivo: 12 MB.');
  });
});
