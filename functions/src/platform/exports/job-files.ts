import type { StoredPiece } from '@cobijo/domain/registry/exports/records';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import type { Context } from '../context';
import { deleteFile, writeFile } from '../files/bucket';
import { sha256 } from '../random';

/** Named by its content, so a worker that repeats another's work stores nothing new. */
export async function storePiece(
  context: Context,
  exportId: string,
  bytes: Uint8Array,
): Promise<StoredPiece> {
  const piece = { sha256: sha256(bytes), size: bytes.length };
  const path = storagePaths.exportPiece(exportId, piece.sha256);
  await writeFile(context, path, bytes, 'application/octet-stream');
  return piece;
}

export async function deletePieces(context: Context, exportId: string, kept: StoredPiece[] = []) {
  const keptPaths = kept.map((piece) => storagePaths.exportPiece(exportId, piece.sha256));
  const [files] = await context.bucket.getFiles({ prefix: storagePaths.exportPiece(exportId, '') });
  for (const { name } of files) if (!keptPaths.includes(name)) await deleteFile(context, name);
}
