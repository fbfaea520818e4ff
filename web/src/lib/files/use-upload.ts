import { MAX_UPLOAD_BYTES, type UploadKind } from '@cobijo/domain/shared/files/uploads';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { useRef, useState } from 'react';
import { actingFor, callFor } from '../acting-for';
import { useOwnMember } from '../session/session';
import { checkFile } from './check-file';
import { uploadFile } from './upload-file';

export const sizeLimitOf = (kind: UploadKind) => `${MAX_UPLOAD_BYTES[kind] / 2 ** 20} MB`;

interface Picked {
  check: ReturnType<typeof checkFile>;
  uploadId?: string;
}

/** A file on its way to an operation: checked when picked, uploaded once however often it is sent. */
export function useUpload(kind: UploadKind) {
  // The inbox is the login's, whoever the file is for.
  const { id: uid } = useOwnMember();
  const picked = useRef<Picked>(null);
  const [file, setFile] = useState<File | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [progress, setProgress] = useState<number | null>(null);

  function pick(next: File | null) {
    const current = next && { check: checkFile(kind, next) };
    picked.current = current;
    setFile(next);
    setError(null);
    void current?.check.then((reading) => {
      if (reading.ok || picked.current !== current) return;
      picked.current = null;
      setFile(null);
      setError(reading.error);
    });
  }

  /** Runs an operation with the upload's id, or with null when no file is picked. */
  async function sendWith(operation: (uploadId: string | null) => Promise<unknown>) {
    const current = picked.current;
    const holderId = actingFor();
    if (!current) return operation(null);
    const reading = await current.check;
    if (!reading.ok) throw new Refusal('invalid', reading.error);
    setProgress(current.uploadId ? 1 : 0);
    try {
      current.uploadId ??= await uploadFile(uid, reading.value, setProgress);
      const { uploadId } = current;
      // A carer may have opened someone else while it was going up.
      return await callFor(holderId, () => operation(uploadId));
    } catch (failure) {
      // After a lost answer the same id makes the retry a repeat. A refused upload is gone.
      if (failure instanceof Refusal && failure.code !== 'unavailable') delete current.uploadId;
      throw failure;
    } finally {
      setProgress(null);
    }
  }

  return {
    picker: { file, error, onChange: pick, disabled: progress !== null },
    progress,
    sendWith,
  };
}
