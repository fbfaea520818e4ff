import { LineCapStyle } from '@cantoo/pdf-lib';
import { settings } from '@cobijo/domain/shared/settings';
import { FULL_WIDTH, inset, MARGIN, PAGE_HEIGHT, type Sheet } from './sheet';
import { COLORS, TEXT } from './theme';

/** The site's logo, on the same 32-point grid: an arch with someone under it, and the name. */
export function drawLogo(sheet: Sheet, top: number): void {
  const [x, y] = [MARGIN - 2, PAGE_HEIGHT - top];
  sheet.page.drawSvgPath('M5 27V16a11 11 0 0 1 22 0v11', {
    x,
    y,
    borderColor: COLORS.brandStrong,
    borderWidth: 5.5,
    borderLineCap: LineCapStyle.Round,
  });
  sheet.page.drawCircle({ x: x + 16, y: y - 21, size: 4.75, color: COLORS.accent });

  const [name = '', ...descriptor] = settings.brand.split(' ');
  const nameColumn = inset(FULL_WIDTH, 38, 0);
  const nameWidth = sheet.fonts.bold.widthOfTextAtSize(`${name} `, TEXT.brand.size);
  const light = { ...TEXT.brand, weight: 'regular' } as const;
  sheet.textAt(top + 6, name, TEXT.brand, nameColumn);
  sheet.textAt(top + 6, descriptor.join(' '), light, inset(nameColumn, nameWidth, 0));
}
