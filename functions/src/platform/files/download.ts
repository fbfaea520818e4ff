import type { Needed } from '@cobijo/domain/people/staff/permissions';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { callerMay, uidOf } from '../access';
import type { Context } from '../context';
import { readFile, sizeOfFile } from './bucket';
import { withRoomForFile } from './memory-gate';

export interface Download {
  contentType: string;
  bytes: Uint8Array;
  /** Ours, never a user's text, so it is safe in a header. Absent for what is not saved. */
  fileName?: string;
  /** Seconds for which any cache may keep it. Absent for anything personal. */
  publicFor?: number;
}

/** What a topic must serve, given its routes. Each gets the ids in its route, in their order. */
export type Downloads<Routes> = {
  [Name in keyof Routes]: (
    context: Context,
    ...ids: Routes[Name] extends (...ids: infer Ids) => string ? Ids : []
  ) => Promise<Download>;
};

export const pdf = (fileName: string, bytes: Uint8Array): Download => ({
  contentType: 'application/pdf',
  fileName: `${fileName}.pdf`,
  bytes,
});

/** The same answer for a file that does not exist and for someone else's. */
export const noSuchFile = () => new Refusal('not-found', 'No encontramos ese archivo.');

/** Lets only the member and staff with the permission through, and says which the caller is. */
export async function checkReader(
  context: Context,
  memberId: string | undefined,
  needed: Needed,
): Promise<'member' | 'staff'> {
  const uid = uidOf(context);
  if (uid === memberId) return 'member';
  if (await callerMay(context, needed)) return 'staff';
  throw noSuchFile();
}

export async function readRecordedFile(context: Context, path: string): Promise<Uint8Array> {
  const size = await sizeOfFile(context, path);
  const bytes = size !== null && (await withRoomForFile(size, () => readFile(context, path)));
  if (!bytes) throw new Error(`The recorded file ${path} is missing from Storage`);
  return bytes;
}
