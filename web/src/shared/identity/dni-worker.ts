// firebase.json gives this file, by its name, the one policy that lets WebAssembly run.
import { readDniBarcode, type DniCard } from '@cobijo/domain/people/dni/barcode';
import { accept, reject, type Reading } from '@cobijo/domain/shared/reading';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

export type PhotoReading = Reading<DniCard, 'no-reader' | 'no-picture' | 'no-barcode' | 'not-dni'>;

const eitherWay = (side: number, tilts: number[]) =>
  tilts.flatMap((tilt) => [tilt, -tilt].map((degrees) => ({ side, degrees })));

/**
 * The library tries quarter turns by itself, but can lose a barcode tilted by over 4 degrees. Most
 * photos read at the first view. The large ones are for a card that is far from the camera.
 */
const VIEWS = [
  { side: 1800, degrees: 0 },
  ...eitherWay(1800, [6, 12]),
  { side: 3400, degrees: 0 },
  ...eitherWay(3400, [6]),
  ...eitherWay(1800, [18, 24, 30, 36, 42]),
];
const MAX_ENLARGEMENT = 2;

function draw(photo: ImageBitmap, { side, degrees }: (typeof VIEWS)[number]) {
  const scale = Math.min(MAX_ENLARGEMENT, side / Math.max(photo.width, photo.height));
  const [width, height] = [photo.width * scale, photo.height * scale];
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const canvas = new OffscreenCanvas(
    Math.ceil(width * cos + height * sin),
    Math.ceil(width * sin + height * cos),
  );
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser gave no canvas');
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.rotate(angle);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(photo, -width / 2, -height / 2, width, height);
  return pen.getImageData(0, 0, canvas.width, canvas.height);
}

async function read(file: File): Promise<PhotoReading> {
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return reject('no-picture');
  // Left alone, the library fetches its WebAssembly from a CDN.
  await prepareZXingModule({ overrides: { locateFile: () => wasmUrl }, fireImmediately: true });
  for (const view of VIEWS) {
    const found = await readBarcodes(draw(photo, view), { formats: ['PDF417'], textMode: 'Plain' });
    if (found.length === 0) continue;
    const card = found.map(({ text }) => readDniBarcode(text)).find((each) => each !== null);
    return card ? accept(card) : reject('not-dni');
  }
  return reject('no-barcode');
}

addEventListener('message', ({ data: file }: MessageEvent<File>) => {
  void read(file)
    .catch(() => reject('no-reader'))
    .then((reading) => postMessage(reading));
});
