import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { CheckedFile } from './check-file';
import { ensureMayUpload } from './ensure-may-upload';

/** The SDK waits for ever on a connection that hangs instead of failing. */
const STALL_MS = 45_000;

const UPLOAD_FAILED = 'Error al subir archivo, volver a intentar';

/** Drops a file in the user's inbox and gives the id by which an operation takes it from there. */
export async function uploadFile(
  uid: string,
  { bytes, contentType }: CheckedFile,
  onProgress: (fraction: number) => void,
): Promise<string> {
  const failure = new Refusal('unavailable', `${UPLOAD_FAILED}. Revise su conexión.`);
  if (!navigator.onLine) throw failure;
  // Most visits upload nothing, so Storage is loaded only now.
  const { startUpload } = await import('../firebase/storage').catch(() => Promise.reject(failure));
  if (import.meta.env.VITE_APP_CHECK) {
    const appCheck = await import('../firebase/app-check').catch(() => Promise.reject(failure));
    await appCheck.passAppCheck();
  }
  await ensureMayUpload().catch((error: unknown) => {
    throw error instanceof Refusal ? error : failure;
  });
  const uploadId = crypto.randomUUID();
  const task = startUpload(uploadPath(uid, uploadId), bytes, contentType);
  const watchForStall = () => setTimeout(() => task.cancel(), STALL_MS);
  let stall = watchForStall();
  task.on('state_changed', ({ bytesTransferred, totalBytes }) => {
    clearTimeout(stall);
    stall = watchForStall();
    onProgress(bytesTransferred / totalBytes);
  });
  try {
    await task;
    return uploadId;
  } catch {
    throw failure;
  } finally {
    clearTimeout(stall);
  }
}
