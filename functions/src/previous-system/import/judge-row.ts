import type { Member } from '@cobijo/domain/people/members/records';
import { isSamePerson } from '@cobijo/domain/previous-system/import/opening';
import type { ImportedMember } from '@cobijo/domain/previous-system/import/operations';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Path } from '@cobijo/domain/shared/storage/collection';
import type { UserRecord } from 'firebase-admin/auth';
import { reservationPath } from '../../core/stores/reservations';
import { sha256 } from '../../platform/random';

/** Plain reads for a preview, and a transaction's for the real thing. */
export interface Reader {
  get: <Doc>(path: Path<Doc>) => Promise<Doc | null>;
}

export interface RowDecision {
  action: 'created' | 'attached' | 'unchanged';
  uid: string;
  member: Member | null;
}

/** Outlives a change of address and an erasure, so that a later run still knows whose row it was. */
export const importMarkOf = (email: string) => `import-${sha256(email)}`;

/** No other way of signing up gives such a uid, so a run that was cut short knows its own login. */
export const importedUidOf = (email: string) => `imported-${sha256(email).slice(0, 24)}`;

const conflict = (message: string) => new Refusal('conflict', message);

async function judgeLogin(
  reader: Reader,
  row: ImportedMember,
  login: UserRecord,
): Promise<RowDecision> {
  const { uid } = login;
  const [member, role] = await Promise.all([
    reader.get(collections.members.doc(uid)),
    reader.get(collections.roles.doc(uid)),
  ]);
  if (role ?? (await reader.get(collections.producers.doc(uid))))
    throw conflict('Ese correo es de un administrador o de un productor. Use otro.');
  if (member?.cuil && row.cuil && member.cuil !== row.cuil)
    throw conflict('Ese correo ya tiene una cuenta con otro CUIL.');
  if (member && (member.terms.length > 0 || !row.planId))
    return { action: 'unchanged', uid, member };
  if (login.disabled) throw conflict('Ese correo tiene una cuenta deshabilitada.');
  // Anyone can register under someone else's address and wait for their policy to arrive.
  if (!login.emailVerified) {
    throw conflict(
      'Ese correo ya tiene una cuenta sin verificar. Pídale al titular que restablezca su contraseña, y repita la importación.',
    );
  }
  if (member && !isSamePerson(row, member))
    throw conflict('Ese correo ya tiene una cuenta con otra fecha de nacimiento. Revise quién es.');
  if (member?.membership.inReview || (member?.debit && member.debit.status !== 'cancelled'))
    throw conflict('Ya tiene aquí un pago en revisión o un débito. Resuélvalo desde su ficha.');
  return { action: 'attached', uid, member };
}

/** What importing a row would do, given the login that its address has. It refuses what it cannot. */
export async function judgeRow(
  reader: Reader,
  row: ImportedMember,
  login: UserRecord | null,
): Promise<RowDecision> {
  const uid = importedUidOf(row.email);
  const [erasure, mark, cuil] = await Promise.all([
    reader.get(collections.erasures.doc(uid)),
    reader.get(collections.reservations.doc(importMarkOf(row.email))),
    row.cuil ? reader.get(reservationPath('cuil', row.cuil)) : null,
  ]);
  if (erasure) return { action: 'unchanged', uid, member: null };
  if (mark) {
    const member = await reader.get(collections.members.doc(mark.memberId));
    return { action: 'unchanged', uid: mark.memberId, member };
  }
  // The owner of a login left by a run that was cut short may have begun to use it.
  const verdict: RowDecision =
    login && (login.uid !== uid || (await reader.get(collections.members.doc(uid))))
      ? await judgeLogin(reader, row, login)
      : { action: 'created', uid, member: null };
  if (cuil && cuil.memberId !== verdict.uid)
    throw conflict('Ese CUIL ya es de otro titular, que tiene otro correo.');
  return verdict;
}
