import type { DniCard } from '@cobijo/domain/people/dni/barcode';
import { reject, type Reading } from '@cobijo/domain/shared/reading';
import type { PhotoReading } from './dni-worker';

const MAX_MEGABYTES = 30;
const TIMEOUT_MS = 60_000;

const MESSAGES = {
  'no-reader': 'No pudimos cargar el lector. Revise su conexión y recargue la página',
  'no-picture': 'Ese archivo no es una foto que podamos abrir. Use una en JPG o PNG',
  'no-barcode':
    'No encontramos el código de barras, que puede estar en el frente o en el dorso. Sáquele otra foto de cerca y sin reflejos',
  'not-dni': 'Ese código de barras no es el de un DNI argentino. Pruebe con otra foto',
  'too-large': `La foto pesa más de ${MAX_MEGABYTES} MB. Pruebe con una más liviana`,
};

const refuse = (cause: keyof typeof MESSAGES) => reject(`${MESSAGES[cause]}, o escriba los datos.`);

/** Reads the photo on this device. Only the worker loads the barcode library, and only now. */
export async function readDniPhoto(file: File): Promise<Reading<DniCard, string>> {
  if (file.size > MAX_MEGABYTES * 1024 * 1024) return refuse('too-large');
  const worker = new Worker(new URL('./dni-worker.ts', import.meta.url), { type: 'module' });
  const reading = await new Promise<PhotoReading>((resolve) => {
    const giveUp = () => resolve(reject('no-reader'));
    worker.onmessage = ({ data }: MessageEvent<PhotoReading>) => resolve(data);
    worker.onerror = giveUp;
    AbortSignal.timeout(TIMEOUT_MS).onabort = giveUp;
    worker.postMessage(file);
  });
  worker.terminate();
  return reading.ok ? reading : refuse(reading.error);
}
