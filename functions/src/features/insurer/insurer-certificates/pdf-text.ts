import { fieldsAsText } from '@cobijo/domain/insurer/insurer-certificates/fields-as-text';
import { readPdf } from '../../../platform/pdf/read-pdf';

/** A longer file is a bundle of certificates, and part of its text would point at the wrong member. */
const MAX_PAGES = 30;

/** With its form's answers. Null for a scan, or for a PDF that is encrypted, broken, too long or too complex. */
export async function pdfText(bytes: Uint8Array): Promise<string | null> {
  const content = await readPdf(bytes, 'textAndFields', MAX_PAGES);
  if (!content.ok) return null;
  return content.value.text + fieldsAsText(content.value.fields) || null;
}
