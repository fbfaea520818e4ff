import { readUpload, sizeProblem, type UploadKind } from '@cobijo/domain/shared/files/uploads';
import { accept, reject, type Reading } from '@cobijo/domain/shared/reading';

export interface CheckedFile {
  name: string;
  bytes: Uint8Array;
  contentType: string;
}

/** Judges a chosen file as the server will, so that nobody waits for an upload to be refused. */
export async function checkFile(
  kind: UploadKind,
  file: File,
): Promise<Reading<CheckedFile, string>> {
  const problem = sizeProblem(kind, file.size);
  if (problem) return reject(problem);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return reject('No pudimos leer el archivo. Elíjalo de nuevo.');
  const bytes = new Uint8Array(buffer);
  const type = readUpload(kind, bytes);
  return type.ok ? accept({ name: file.name, bytes, contentType: type.value }) : type;
}
