/** A longer file is a bundle of certificates, and part of its text would point at the wrong member. */
const MAX_PAGES = 30;

/** Null for a scan, or for a PDF that is encrypted, broken or too long. */
export async function pdfText(bytes: Uint8Array): Promise<string | null> {
  const { extractText, getDocumentProxy } = await import('unpdf');
  // A copy, since the reader takes over the buffer. Its warnings could quote the file, so none.
  const document = await getDocumentProxy(new Uint8Array(bytes), {
    isEvalSupported: false,
    verbosity: 0,
  }).catch(() => null);
  if (!document) return null;
  try {
    if (document.numPages > MAX_PAGES) return null;
    return (await extractText(document)).text.join('\n').trim() || null;
  } catch {
    return null;
  } finally {
    await document.destroy();
  }
}
