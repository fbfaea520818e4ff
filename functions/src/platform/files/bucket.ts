import type { Context } from '../context';
import { codeOf } from '../log';

const ALREADY_EXISTS = 412;

/** The same memory, where `Buffer.from(bytes)` would copy it. */
export const asBuffer = (bytes: Uint8Array) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function nullIfAbsent(error: unknown): null {
  if (codeOf(error) === 404) return null;
  throw error;
}

export async function sizeOfFile({ bucket }: Context, path: string): Promise<number | null> {
  const found = await bucket.file(path).getMetadata().catch(nullIfAbsent);
  return found && Number(found[0].size);
}

/** Holds the whole file in memory, so one that a user sent is read inside `withRoomForFile`. */
export async function readFile({ bucket }: Context, path: string): Promise<Buffer | null> {
  return (await bucket.file(path).download().catch(nullIfAbsent))?.[0] ?? null;
}

/** Never overwrites. A path names its content, so a file that is already there is the same file. */
export async function writeFile(
  { bucket }: Context,
  path: string,
  bytes: Uint8Array,
  contentType: string,
): Promise<void> {
  const options = { contentType, resumable: false, preconditionOpts: { ifGenerationMatch: 0 } };
  await bucket
    .file(path)
    .save(asBuffer(bytes), options)
    .catch((error: unknown) => {
      if (codeOf(error) !== ALREADY_EXISTS) throw error;
    });
}

export async function deleteFile({ bucket }: Context, path: string): Promise<void> {
  await bucket.file(path).delete({ ignoreNotFound: true });
}
