import type { UploadKind } from '@cobijo/domain/shared/files/uploads';
import { reject } from '@cobijo/domain/shared/reading';
import type Compressor from 'compressorjs';
import { checkFile } from './check-file';

const SHRINKING: Compressor.Options = {
  // An A4 page keeps its small print. The height is free, so a long screenshot stays legible.
  maxWidth: 2200,
  quality: 0.8,
  mimeType: 'image/jpeg',
  // The copy is sent even when it is no smaller, since it does not say where the photo was taken.
  strict: false,
  // Browsers turn a photo upright as they draw it. The library's way needs `data:`, which the CSP bars.
  checkOrientation: false,
};

const DRAWN_BY_EVERY_BROWSER = ['image/jpeg', 'image/png', 'image/webp'];

const shrink = (Library: typeof Compressor, photo: File) =>
  new Promise<File | null>((resolve) => {
    new Library(photo, { ...SHRINKING, success: resolve, error: () => resolve(null) });
  });

/** Shrinks a photo, and judges the result. A PDF goes as it is, and so does a HEIC that the browser cannot draw. */
export async function prepareFile(kind: UploadKind, file: File): ReturnType<typeof checkFile> {
  if (!file.type.startsWith('image/')) return checkFile(kind, file);
  const library = await import('compressorjs').catch(() => null);
  const shrunk = library && (await shrink(library.default, file));
  const reading = await checkFile(kind, shrunk ?? file);
  if (
    library &&
    !shrunk &&
    reading.ok &&
    DRAWN_BY_EVERY_BROWSER.includes(reading.value.contentType)
  )
    return reject('La foto está dañada y no se puede abrir. Sáquela de nuevo.');
  return reading;
}
