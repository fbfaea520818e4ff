import { settings } from '@cobijo/domain/shared/settings';
import { drawLogo } from './logo';
import { CONTENT_BOTTOM, FULL_WIDTH, inset, PAGE_HEIGHT, PAGE_WIDTH, type Sheet } from './sheet';
import { COLORS, TEXT } from './theme';

const { company, emails, insurer } = settings;

const FOOTER = [
  `${company.legalName} · CUIT ${company.cuit} · ${company.address}`,
  `${emails.support} · ${company.phone} · ${company.supportHours}`,
  `Seguro a cargo de ${insurer.name}, inscripción SSN n.º ${insurer.ssnNumber}`,
  'Superintendencia de Seguros de la Nación: 0800-666-8400 · argentina.gob.ar/ssn',
].join('\n');

function drawHeader(sheet: Sheet, note: string): void {
  const top = 42;
  const band = { x: 0, y: PAGE_HEIGHT - 8, width: PAGE_WIDTH, height: 8 };
  sheet.page.drawRectangle({ ...band, color: COLORS.brand });
  drawLogo(sheet, top);
  sheet.textAt(top + 11, note, { ...TEXT.label, align: 'right' }, inset(FULL_WIDTH, 200, 0));
}

function drawFooter(sheet: Sheet, pageNumber: string): void {
  const top = CONTENT_BOTTOM + 16;
  sheet.rule(top - 7);
  sheet.textAt(top, FOOTER, TEXT.footer, inset(FULL_WIDTH, 0, 56));
  sheet.textAt(top, pageNumber, { ...TEXT.footer, align: 'right' });
}

/** Puts the brand header, with `note` on its right, and the footer on every page. Gives the file. */
export function finishWithLetterhead(sheet: Sheet, note: string): Promise<Uint8Array> {
  const pages = sheet.document.getPages();
  pages.forEach((page, index) => {
    sheet.page = page;
    drawHeader(sheet, note);
    drawFooter(sheet, `Página ${index + 1} de ${pages.length}`);
  });
  // Fields have drawn themselves already, and would be redrawn in a font with fewer letters.
  return sheet.document.save({ updateFieldAppearances: false });
}
