import { collections } from '@cobijo/domain/registry/collections';
import type { Context } from '../context';
import { read } from '../store';

/** Whether a login is a member's, a producer's or staff's. */
export async function hasAccount(context: Context, uid: string): Promise<boolean> {
  const records = await Promise.all([
    read(context, collections.members.doc(uid)),
    read(context, collections.roles.doc(uid)),
    read(context, collections.producers.doc(uid)),
  ]);
  return records.some((record) => record !== null);
}
