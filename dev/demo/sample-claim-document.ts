import { PDFDocument } from '@cantoo/pdf-lib';
import { DOCUMENT_NAMES, type DocumentKind } from '@cobijo/domain/cover/claims/labels';

/** What a clinic gives, marked as a sample. */
export async function sampleClaimDocument(kind: DocumentKind): Promise<Uint8Array> {
  const document = await PDFDocument.create();
  const lines = ['DOCUMENTO DE EJEMPLO, SIN VALOR', 'Clínica de Ejemplo', DOCUMENT_NAMES[kind]];
  document
    .addPage([420, 595])
    .drawText(lines.join('\n'), { x: 32, y: 545, size: 14, lineHeight: 28, maxWidth: 356 });
  return document.save();
}
