import { claimRoutes } from '@cobijo/domain/cover/claims/downloads';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { fetchFile } from '@/lib/files/download-file';

/**
 * A claim's summary and documents in one zip. It is put together here, a file at a time, because
 * 300 MB would pass both a function's memory and Hosting's limit on a response.
 */
export async function buildDossier(
  { id, number, documents }: Claim,
  onProgress: (share: number) => void,
): Promise<File> {
  const { Zip, ZipDeflate } = await import('fflate');
  const routes = [
    claimRoutes.claimSummary(id),
    ...documents.map((document) => claimRoutes.claimDocument(id, document.id)),
  ];
  // The browser may keep a blob on disk.
  const parts: Blob[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    parts.push(new Blob([chunk]));
  });
  for (const [at, route] of routes.entries()) {
    onProgress(at / routes.length);
    const file = await fetchFile(route);
    const entry = new ZipDeflate(file.name, { level: 1 });
    zip.add(entry);
    entry.push(new Uint8Array(await file.arrayBuffer()), true);
  }
  zip.end();
  return new File(parts, `legajo-${number}.zip`, { type: 'application/zip' });
}
