import { collections } from '@cobijo/domain/registry/collections';
import { isOpenFor } from '@cobijo/domain/registry/mail/records';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';

/** Why our mail does not reach an account's address, or null while it does. */
export function useAddressFlag({ id, email }: { id: string; email: string }) {
  const flag = dataOf(useLiveRecord(collections.addressFlags.doc(id))) ?? null;
  return isOpenFor(flag, email) ? flag : null;
}
