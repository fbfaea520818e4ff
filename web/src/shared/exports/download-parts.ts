import { exportRoutes } from '@cobijo/domain/registry/exports/downloads';
import type { ExportJob } from '@cobijo/domain/registry/exports/records';
import { connectionFailure } from '@/lib/failures';
import { fetchFile } from '@/lib/files/download-file';
import { saveFile } from '@/lib/files/save-file';

/**
 * Fetches the parts that are not yet in `fetched`, and saves the whole file. After a failure, a call
 * with the same list goes on from the part that failed.
 */
export async function downloadParts(
  { id, parts, fileName }: ExportJob,
  fetched: File[],
  onProgress: (share: number) => void,
) {
  while (fetched.length < parts.length) {
    onProgress(fetched.length / parts.length);
    const part = await fetchFile(exportRoutes.exportPart(id, String(fetched.length)));
    if (part.size !== parts[fetched.length]?.size) throw connectionFailure();
    fetched.push(part);
  }
  saveFile(new File(fetched, fileName, { type: fetched[0]?.type }));
  fetched.length = 0;
}
