import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { uploadPath, type StoredFile } from '@cobijo/domain/shared/files/stored-file';
import { readUpload, sizeProblem, type UploadKind } from '@cobijo/domain/shared/files/uploads';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { loginIdOf, uidOf } from '../access';
import type { Context } from '../context';
import { sha256 } from '../random';
import { deleteFile, readFile, sizeOfFile, writeFile } from './bucket';
import { withRoomForFile } from './memory-gate';

export const missingUpload = (kind: UploadKind) =>
  invalidField(kind, 'Error al subir archivo, volver a intentar');

/** Looks inside a file of the right type, and says why it will not do. Null when it will. */
type ContentCheck = (bytes: Uint8Array) => Promise<string | null>;

/** A refused upload will never be wanted, and may hold health data. */
export async function discardIfRefused<Result>(
  context: Context,
  uploadId: string,
  check: Promise<Result>,
): Promise<Result> {
  try {
    return await check;
  } catch (error) {
    if (error instanceof Refusal)
      await deleteFile(context, uploadPath(loginIdOf(context), uploadId));
    throw error;
  }
}

async function checkedType(kind: UploadKind, bytes: Uint8Array, contentProblem?: ContentCheck) {
  const reading = readUpload(kind, bytes);
  if (!reading.ok) throw invalidField(kind, reading.error);
  const unfit = await contentProblem?.(bytes);
  if (unfit) throw invalidField(kind, unfit);
  return reading.value;
}

/**
 * Checks the caller's upload and lends its bytes to `use`, once the instance has room for them. Null
 * when the upload is gone. `use` must neither keep the bytes nor open another upload. A call that
 * finds no room leaves the upload where it is, to be repeated.
 */
export async function withUpload<Result>(
  context: Context,
  kind: UploadKind,
  uploadId: string,
  use: (bytes: Uint8Array, contentType: string) => Promise<Result>,
  contentProblem?: ContentCheck,
): Promise<Result | null> {
  const path = uploadPath(loginIdOf(context), uploadId);
  const size = await sizeOfFile(context, path);
  if (size === null) return null;
  const problem = sizeProblem(kind, size);
  if (problem) {
    await deleteFile(context, path);
    throw invalidField(kind, problem);
  }
  return withRoomForFile(size, async () => {
    const bytes = await readFile(context, path);
    if (!bytes) return null;
    const check = checkedType(kind, bytes, contentProblem);
    return use(bytes, await discardIfRefused(context, uploadId, check));
  });
}

/**
 * Checks the caller's upload, copies it to where only the server reads, and lets `record` note it.
 * `record` gets null when the upload is gone, as it is when a finished call is repeated. The upload
 * is removed last, so a call cut short at any point can be repeated.
 */
export async function acceptUpload<Result>(
  context: Context,
  kind: 'declaration' | 'evidence' | 'receipt',
  uploadId: string,
  record: (file: StoredFile | null) => Promise<Result>,
  contentProblem?: ContentCheck,
): Promise<Result> {
  const uid = uidOf(context);
  async function keep(bytes: Uint8Array, contentType: string): Promise<StoredFile> {
    const file = { contentType, size: bytes.length, sha256: sha256(bytes) };
    await writeFile(context, storagePaths[kind](uid, file.sha256), bytes, contentType);
    return file;
  }
  const file = await withUpload(context, kind, uploadId, keep, contentProblem);
  const result = await record(file);
  if (file) await deleteFile(context, uploadPath(loginIdOf(context), uploadId));
  return result;
}
