import { grayscale } from '@cantoo/pdf-lib';
import QRCode from 'qrcode';
import { PAGE_HEIGHT, type Column, type Sheet } from './sheet';

/** The blank modules that a scanner needs on every side. */
const QUIET_ZONE = 4;

/** Draws a square as wide as the column, quiet zone included. It is vectors, so it prints sharp. */
export function drawQrCode(sheet: Sheet, text: string, top: number, { x, width }: Column): void {
  const { modules } = QRCode.create(text, { errorCorrectionLevel: 'M' });
  const side = modules.size + 2 * QUIET_ZONE;
  // One path, because viewers leave hairlines between separate shapes.
  let path = '';
  modules.data.forEach((isDark, index) => {
    const [row, column] = [Math.floor(index / modules.size), index % modules.size];
    if (isDark) path += `M${column + QUIET_ZONE} ${row + QUIET_ZONE}h1v1h-1Z`;
  });
  const place = { x, y: PAGE_HEIGHT - top, scale: width / side };
  sheet.page.drawSvgPath(`M0 0H${side}V${side}H0Z`, { ...place, color: grayscale(1) });
  sheet.page.drawSvgPath(path, { ...place, color: grayscale(0) });
}
