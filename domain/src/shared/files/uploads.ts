import { accept, reject, type Reading } from '../reading';

const MEGABYTE = 1024 * 1024;

export type UploadKind =
  | 'declaration'
  | 'receipt'
  | 'insurerCertificate'
  | 'claimDocument'
  | 'evidence';

export const MAX_UPLOAD_BYTES: Record<UploadKind, number> = {
  declaration: 5 * MEGABYTE,
  receipt: 10 * MEGABYTE,
  insurerCertificate: 5 * MEGABYTE,
  claimDocument: 10 * MEGABYTE,
  evidence: 10 * MEGABYTE,
};

export const FILE_EXTENSIONS: Record<string, string> = {
  'application/pdf': 'pdf',
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/webp': 'webp',
  'image/heic': 'heic',
};

const PDF_HEADER = /%PDF-\d/;

/** Matched against a file's first 1,024 bytes, within which a PDF's header may start anywhere. */
const SIGNATURES: [RegExp, string][] = [
  [/^\xff\xd8\xff/, 'image/jpeg'],
  [/^\x89PNG/, 'image/png'],
  [/^RIFF.{4}WEBP/s, 'image/webp'],
  [/^.{4}ftyp(?:heic|heix|mif1)/s, 'image/heic'],
  [PDF_HEADER, 'application/pdf'],
];

const asText = (bytes: Uint8Array) => String.fromCharCode(...bytes);

function hasPdfEnding(bytes: Uint8Array): boolean {
  for (let at = bytes.length - 5; at >= 0; at--) {
    if (
      bytes[at] === 0x25 &&
      bytes[at + 4] === 0x46 &&
      asText(bytes.subarray(at, at + 5)) === '%%EOF'
    )
      return true;
  }
  return false;
}

/** Known before the bytes are read, so an oversized file is refused at once. */
export function sizeProblem(kind: UploadKind, size: number): string | null {
  if (size === 0) return 'El archivo está vacío. Vuelva a guardarlo y elíjalo de nuevo.';
  if (size <= MAX_UPLOAD_BYTES[kind]) return null;
  // Rounded up, so that a file just over the limit never reads as equal to it.
  const megabytes = String(Math.ceil((size / MEGABYTE) * 100) / 100).replace('.', ',');
  const limit = MAX_UPLOAD_BYTES[kind] / MEGABYTE;
  return `El archivo es muy pesado. Tamaño máximo permitido: ${limit} MB. Tamaño de archivo: ${megabytes} MB.`;
}

/** Judges a file by its bytes, never by its name. Gives its content type, or a message. */
export function readUpload(kind: UploadKind, bytes: Uint8Array): Reading<string, string> {
  const problem = sizeProblem(kind, bytes.length);
  if (problem) return reject(problem);
  const head = asText(bytes.subarray(0, 1024));
  const type = SIGNATURES.find(([signature]) => signature.test(head))?.[1];
  if (type === 'application/pdf') {
    return hasPdfEnding(bytes.subarray(head.search(PDF_HEADER)))
      ? accept(type)
      : reject('El PDF está incompleto o dañado. Vuelva a guardarlo y elíjalo de nuevo.');
  }
  if (kind === 'insurerCertificate') return reject('El archivo no es un PDF.');
  if (kind !== 'declaration') {
    const name = kind === 'receipt' ? 'El comprobante' : 'El documento';
    return type
      ? accept(type)
      : reject(`${name} debe ser una foto (JPG, PNG, WebP o HEIC) o un PDF.`);
  }
  return reject(
    type
      ? 'El archivo es una imagen, no un PDF. Guarde o escanee la declaración como PDF.'
      : 'El archivo no es un PDF. Guarde o escanee la declaración como PDF.',
  );
}
