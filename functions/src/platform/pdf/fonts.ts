import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import fontkit from '@cantoo/fontkit';
import type { PDFDocument, PDFFont } from '@cantoo/pdf-lib';

export type Fonts = Record<'regular' | 'bold', PDFFont>;

// The bundle holds no font files, so they are found in their package at run time.
const packages = createRequire(import.meta.url);

/**
 * Without ligatures, a name can be searched for and copied letter by letter. The other three work
 * out positions that pdf-lib never uses, and would take a third of a document's time.
 */
const FEATURES = { liga: false, kern: false, mark: false, mkmk: false };

async function embed(document: PDFDocument, name: string): Promise<PDFFont> {
  const bytes = await readFile(packages.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  return document.embedFont(bytes, { subset: true, features: { ...FEATURES } });
}

/** PDF's built-in fonts print `?` for Ł or ễ. DejaVu covers Latin, Greek and Cyrillic. */
export async function embedFonts(document: PDFDocument): Promise<Fonts> {
  document.registerFontkit(fontkit);
  return {
    regular: await embed(document, 'DejaVuSansCondensed'),
    bold: await embed(document, 'DejaVuSansCondensed-Bold'),
  };
}

interface Metrics {
  known: Set<number>;
  widths: Map<string, number>;
}

/** By typeface, for the life of the process: asking the font costs a whole text layout each time. */
const metrics = new Map<string, Metrics>();

function metricsOf(font: PDFFont): Metrics {
  const found = metrics.get(font.name) ?? {
    known: new Set(font.getCharacterSet()),
    widths: new Map<string, number>(),
  };
  metrics.set(font.name, found);
  return found;
}

/** Text is drawn without kerning or ligatures, so a line is as wide as its letters. */
export function widthOf(line: string, font: PDFFont, size: number): number {
  const { widths } = metricsOf(font);
  let total = 0;
  for (const letter of line) {
    const width = widths.get(letter) ?? font.widthOfTextAtSize(letter, 1);
    widths.set(letter, width);
    total += width;
  }
  return total * size;
}

/** A letter that the font lacks becomes its plain form, or else its Unicode number: never a blank. */
export function printable(text: string, font: PDFFont): string {
  const { known } = metricsOf(font);
  const codeOf = (letter: string) => letter.codePointAt(0) ?? 0;
  const canPrint = (letters: string) => Array.from(letters, codeOf).every((at) => known.has(at));
  return text.normalize('NFC').replace(/[^\s -~]/gu, (letter) => {
    const number = codeOf(letter).toString(16).toUpperCase().padStart(4, '0');
    return [letter, letter.normalize('NFKD')].find(canPrint) ?? `[U+${number}]`;
  });
}
