import { PageSizes, PDFDocument, type Color, type PDFPage } from '@cantoo/pdf-lib';
import { settings } from '@cobijo/domain/shared/settings';
import { embedFonts, printable, widthOf, type Fonts } from './fonts';
import { COLORS, TEXT, type TextStyle } from './theme';
import { wrapText } from './wrap-text';

export const [PAGE_WIDTH, PAGE_HEIGHT] = PageSizes.A4;
export const MARGIN = 48;
/** Content stays between the brand header and the footer. */
const CONTENT_TOP = 104;
export const CONTENT_BOTTOM = PAGE_HEIGHT - 84;

export interface Column {
  x: number;
  width: number;
}

export const FULL_WIDTH: Column = { x: MARGIN, width: PAGE_WIDTH - 2 * MARGIN };

export const inset = ({ x, width }: Column, left: number, right = left): Column => ({
  x: x + left,
  width: width - left - right,
});

/** One of `count` equal columns. */
export function columnOf(index: number, count: number, within = FULL_WIDTH, gap = 14): Column {
  const width = (within.width - gap * (count - 1)) / count;
  return { x: within.x + index * (width + gap), width };
}

export const lineHeightOf = ({ size }: TextStyle) => size * 1.38;

/** An A4 document written from the top down. Lengths are points, and `y` grows downward. */
export class Sheet {
  page: PDFPage;
  y = CONTENT_TOP;

  private constructor(
    readonly document: PDFDocument,
    readonly fonts: Fonts,
  ) {
    this.page = document.addPage(PageSizes.A4);
  }

  static async create(title: string): Promise<Sheet> {
    const document = await PDFDocument.create();
    document.setTitle(title, { showInWindowTitleBar: true });
    document.setLanguage('es-AR');
    document.setAuthor(settings.company.legalName);
    document.setCreator(settings.brand);
    return new Sheet(document, await embedFonts(document));
  }

  /** Turns the page unless `height` still fits on this one. */
  reserve(height: number): void {
    if (this.y + height <= CONTENT_BOTTOM) return;
    this.page = this.document.addPage(PageSizes.A4);
    this.y = CONTENT_TOP;
  }

  linesOf(text: string, style: TextStyle, { width }: Column): string[] {
    const font = this.fonts[style.weight];
    const fits = (line: string) => widthOf(line, font, style.size) <= width;
    return wrapText(printable(text, font), fits);
  }

  heightOf(text: string, style: TextStyle, column = FULL_WIDTH): number {
    return this.linesOf(text, style, column).length * lineHeightOf(style);
  }

  /** Wraps text into a column without moving the cursor. Gives the `y` at which it ends. */
  textAt(y: number, text: string, style: TextStyle, column = FULL_WIDTH): number {
    const { size, color, weight, align } = style;
    const font = this.fonts[weight];
    const lines = this.linesOf(text, style, column);
    lines.forEach((line, index) => {
      const slack = align ? column.width - widthOf(line, font, size) : 0;
      const indent = align === 'center' ? slack / 2 : slack;
      const baseline = PAGE_HEIGHT - y - index * lineHeightOf(style) - size;
      this.page.drawText(line, { x: column.x + indent, y: baseline, font, size, color });
    });
    return y + lines.length * lineHeightOf(style);
  }

  /** Writes at the cursor, and leaves it below the text. */
  write(text: string, style: TextStyle = TEXT.body, column = FULL_WIDTH): void {
    this.reserve(this.heightOf(text, style, column));
    this.y = this.textAt(this.y, text, style, column);
  }

  rule(y: number, { x, width } = FULL_WIDTH, color: Color = COLORS.line): void {
    const at = (along: number) => ({ x: x + along, y: PAGE_HEIGHT - y });
    this.page.drawLine({ start: at(0), end: at(width), thickness: 0.6, color });
  }

  /** A tinted box with round corners. Draw it before whatever goes on it. */
  panel(y: number, height: number, { x, width } = FULL_WIDTH): void {
    const r = 8;
    const corner = (dx: number, dy: number) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
    const path =
      `M${r} 0H${width - r}${corner(r, r)}V${height - r}${corner(-r, r)}` +
      `H${r}${corner(-r, -r)}V${r}${corner(r, -r)}Z`;
    this.page.drawSvgPath(path, { x, y: PAGE_HEIGHT - y, color: COLORS.tint });
  }
}
