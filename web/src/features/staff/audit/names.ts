import { fullName } from '@cobijo/domain/people/members/records';
import type { AuditEntry } from '@cobijo/domain/registry/audit/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';
import { useLiveRecord } from '@/lib/live/use-live-record';

const PENDING = '…';

export const IMPERSONAL_ACTORS: Record<string, string> = {
  system: 'El sistema',
  visitor: 'Un visitante',
};

/** An admin has no profile. The entry that made them one names them, even once the role is gone. */
export const adminNameIn = ({ details }: AuditEntry) => String(details.email ?? 'Un administrador');

export function MemberName({ id }: { id: string }) {
  const member = dataOf(useLiveRecord(collections.members.doc(id)));
  if (member === undefined) return PENDING;
  return member ? fullName(member) : 'Cuenta eliminada';
}

/** Looks for the person among admins, producers and members, and stops at the first that has them. */
export function usePersonName(uid: string): string {
  const grant = dataOf(useLatest(uid ? queries.adminGrantOf(uid) : null));
  const producer = dataOf(
    useLiveRecord(uid && grant === null ? collections.producers.doc(uid) : null),
  );
  const isOther = grant === null && producer === null;
  const member = dataOf(useLiveRecord(uid && isOther ? collections.members.doc(uid) : null));
  if (grant) return adminNameIn(grant);
  const person = producer ?? member;
  if (person) return fullName(person);
  return isOther && member === null ? 'Cuenta eliminada' : PENDING;
}

export const PersonName = ({ uid }: { uid: string }) => usePersonName(uid);
