import { collections } from '@cobijo/domain/registry/collections';
import type { Note, StaffName } from '@cobijo/domain/support/notes/records';
import { findUser } from '../../../platform/auth/auth-users';
import type { Change } from '../../../platform/change';
import { actorIdOf, type Context } from '../../../platform/context';
import { stored } from '../../../platform/store';

/** The caller, as a note names them. Ask before the transaction, since Auth is not part of it. */
export async function authorOf(context: Context): Promise<StaffName> {
  const id = actorIdOf(context);
  const user = context.caller === 'system' ? null : await findUser(context, id);
  return { id, email: user?.email ?? 'El sistema' };
}

export function writeNote(change: Change, { id, ...note }: Omit<Note, 'at' | 'schemaVersion'>) {
  change.create(collections.notes, { ...stored(id), ...note, at: change.at });
}
