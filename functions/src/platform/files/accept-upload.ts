import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { uploadPath, type StoredFile } from '@cobijo/domain/shared/files/stored-file';
import { readUpload, sizeProblem, type UploadKind } from '@cobijo/domain/shared/files/uploads';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { uidOf } from '../access';
import type { Context } from '../context';
import { sha256 } from '../random';
import { deleteFile, nullIfAbsent, readFile, writeFile } from './bucket';

export const missingUpload = (kind: UploadKind) =>
  invalidField(kind, 'Error al subir archivo, volver a intentar');

/** Looks inside a file of the right type, and says why it will not do. Null when it will. */
type ContentCheck = (bytes: Uint8Array) => Promise<string | null>;

export async function checkedBytes(
  context: Context,
  kind: UploadKind,
  path: string,
  contentProblem?: ContentCheck,
) {
  const found = await context.bucket.file(path).getMetadata().catch(nullIfAbsent);
  if (!found) return null;
  const problem = sizeProblem(kind, Number(found[0].size));
  if (problem) throw invalidField(kind, problem);
  const bytes = await readFile(context, path);
  if (!bytes) return null;
  const reading = readUpload(kind, bytes);
  if (!reading.ok) throw invalidField(kind, reading.error);
  const unfit = await contentProblem?.(bytes);
  if (unfit) throw invalidField(kind, unfit);
  return { bytes, contentType: reading.value };
}

/** A refused upload will never be wanted, and may hold health data. */
export async function discardIfRefused<Result>(
  context: Context,
  uploadId: string,
  check: Promise<Result>,
): Promise<Result> {
  try {
    return await check;
  } catch (error) {
    if (error instanceof Refusal) await deleteFile(context, uploadPath(uidOf(context), uploadId));
    throw error;
  }
}

/**
 * Checks the caller's upload, copies it to where only the server reads, and lets `record` note it.
 * `record` gets null when the upload is gone, as it is when a finished call is repeated. The upload
 * is removed last, so a call cut short at any point can be repeated.
 */
export async function acceptUpload<Result>(
  context: Context,
  kind: 'declaration' | 'receipt',
  uploadId: string,
  record: (file: StoredFile | null) => Promise<Result>,
  contentProblem?: ContentCheck,
): Promise<Result> {
  const uid = uidOf(context);
  const path = uploadPath(uid, uploadId);
  const upload = await discardIfRefused(
    context,
    uploadId,
    checkedBytes(context, kind, path, contentProblem),
  );
  if (!upload) return record(null);
  const { bytes, contentType } = upload;
  const file = { contentType, size: bytes.length, sha256: sha256(bytes) };
  await writeFile(context, storagePaths[kind](uid, file.sha256), bytes, contentType);
  const result = await record(file);
  await deleteFile(context, path);
  return result;
}
