import type { Page } from '@playwright/test';

/** An Exif segment whose one tag says to turn the picture a quarter to the right. */
const TURN_RIGHT = Buffer.from(
  'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000',
  'hex',
);

/** A page as a phone held upright saves it: 4000 by 3000 pixels, on its side, with a tag that says so. */
export async function phonePhoto(page: Page, name: string) {
  const address = await page.evaluate((text) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const pen = canvas.getContext('2d')!;
    pen.fillStyle = 'ivory';
    pen.fillRect(0, 0, 4000, 3000);
    pen.rotate(-Math.PI / 2);
    Object.assign(pen, { fillStyle: 'navy', font: '60px serif' });
    for (let y = 200; y < 3900; y += 120)
      pen.fillText(`DOCUMENTO DE EJEMPLO, SIN VALOR: ${text}`, -2800, y);
    return canvas.toDataURL('image/jpeg', 0.95);
  }, name);
  const jpeg = Buffer.from(address.split(',')[1] ?? '', 'base64');
  const buffer = Buffer.concat([jpeg.subarray(0, 2), TURN_RIGHT, jpeg.subarray(2)]);
  return { name, mimeType: 'image/jpeg', buffer };
}

export const sizeOfPhoto = (page: Page, bytes: Buffer) =>
  page.evaluate(async (base64) => {
    const photo = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
    const { width, height } = await createImageBitmap(new Blob([photo]));
    return { width, height };
  }, bytes.toString('base64'));
