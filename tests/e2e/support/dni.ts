import type { Page } from '@playwright/test';
import { toBuffer } from 'bwip-js/node';
import { button } from './locators';

interface Pose {
  degrees?: number;
  /** The card's share of the photo's width. */
  share?: number;
}

/** A 12-megapixel photo of an invented card on a table. With no text, the card has no barcode. */
export async function dniPhoto(page: Page, text: string | null, pose: Pose = {}) {
  const barcode = text && (await toBuffer({ bcid: 'pdf417', text, scale: 4 })).toString('base64');
  const address = await page.evaluate(
    async ({ barcode, degrees = 0, share = 0.7 }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
      const pen = canvas.getContext('2d')!;
      pen.fillStyle = 'sienna';
      pen.fillRect(0, 0, 4000, 3000);
      pen.translate(2000, 1500);
      pen.rotate((degrees * Math.PI) / 180);
      // From here on, a unit is a tenth of a millimetre of the card.
      pen.scale((4000 * share) / 856, (4000 * share) / 856);
      pen.fillStyle = 'lightsteelblue';
      pen.fillRect(-428, -270, 856, 540);
      Object.assign(pen, { fillStyle: 'navy', font: '36px sans-serif' });
      pen.fillText('DOCUMENTO DE EJEMPLO, SIN VALOR', -390, -190);
      if (barcode) {
        const bytes = Uint8Array.from(atob(barcode), (each) => each.charCodeAt(0));
        pen.drawImage(await createImageBitmap(new Blob([bytes])), -20, 120, 410, 110);
      }
      return canvas.toDataURL('image/jpeg', 0.8);
    },
    { barcode, ...pose },
  );
  const buffer = Buffer.from(address.split(',')[1] ?? '', 'base64');
  return { name: 'dni.jpg', mimeType: 'image/jpeg', buffer };
}

export async function choosePhoto(page: Page, photo: Awaited<ReturnType<typeof dniPhoto>>) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, /foto del DNI|otra foto/).click();
  await (await chooser).setFiles(photo);
}
