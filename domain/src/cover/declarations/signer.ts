import { CAPACITY_NAMES } from '../../people/carers/consent';
import { fullName, type Profile } from '../../people/members/records';
import { dniOf } from '../../shared/identifiers/cuil';
import { settings } from '../../shared/settings';
import type { SignedAs } from './answers';

type Named = Pick<Profile, 'firstName' | 'lastName' | 'cuil'>;

/** Who stands behind a declaration. `carer` is set when it comes from a carer's login. */
export interface Signing<Person extends Named = Named> {
  holder: Person;
  carer?: Person | null;
  signedAs?: SignedAs;
}

export const signerOf = <Person extends Named>({ holder, carer, signedAs }: Signing<Person>) =>
  carer && signedAs !== 'holder' ? carer : holder;

export const nameWithDni = (person: Named) =>
  person.cuil ? `${fullName(person)}, DNI ${dniOf(person.cuil)}` : fullName(person);

/** Follows "firmada por" in the PDF: who signed, in what capacity, and from whose login. */
export function describeSigning({ holder, carer, signedAs = 'holder' }: Signing): string {
  const ownAccount = `desde su cuenta de ${settings.brand}`;
  if (!carer) return `${fullName(holder)} ${ownAccount}`;
  if (signedAs === 'holder')
    return `${fullName(holder)}, titular, en persona, desde la cuenta de ${settings.brand} de ${nameWithDni(carer)}`;
  return `${nameWithDni(carer)}, ${ownAccount}, en nombre de ${fullName(holder)} y ${CAPACITY_NAMES[signedAs]}`;
}
