import { readCuil } from '../../shared/identifiers/cuil';
import { fold } from '../../shared/identifiers/search-keys';
import { accept, reject, type Reading } from '../../shared/reading';
import type { Member } from './records';

/** The search key for an e-mail, a CUIL or a reference code, as an admin typed it. */
export function memberKeyOf(typed: string): string {
  const cuil = readCuil(typed);
  return cuil.ok ? cuil.value : fold(typed.trim());
}

/** The one member whom a key names, among those that a search for it found. */
export function memberWithKey(found: Member[], key: string): Reading<Member, string> {
  // Search keys also hold the starts of names, which identify nobody.
  const [member, ...others] = found.filter((each) =>
    [each.email, each.cuil, fold(each.referenceCode)].includes(key),
  );
  if (!member) return reject('No hay un titular con ese correo, CUIL o código de referencia.');
  return others.length === 0
    ? accept(member)
    : reject('Hay más de una cuenta con ese CUIL. Use el correo o el código de referencia.');
}
