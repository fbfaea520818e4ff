import { readPdf } from '../../../platform/pdf/read-pdf';

/** A longer file is a bundle of certificates, and part of its text would point at the wrong member. */
const MAX_PAGES = 30;

/** Null for a scan, or for a PDF that is encrypted, broken, too long or too complex. */
export async function pdfText(bytes: Uint8Array): Promise<string | null> {
  const text = await readPdf(bytes, 'text', MAX_PAGES);
  return text.ok && text.value !== '' ? text.value : null;
}
