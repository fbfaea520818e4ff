import { nameWords } from '../../shared/identifiers/search-keys';
import { fullName, type Profile } from './records';

/** What says who a person is. A declaration is sworn for one identity. */
export type Identity = Pick<Profile, 'firstName' | 'lastName' | 'cuil' | 'birthDate'>;

const spelling = (person: Identity) => nameWords(fullName(person)).join('');

/**
 * How many of the name, the CUIL and the birth date differ. Accents, capitals and punctuation do
 * not count, and neither does filling in a CUIL that was missing.
 */
const countDifferences = (before: Identity, after: Identity) =>
  [
    spelling(before) !== spelling(after),
    before.cuil !== '' && before.cuil !== after.cuil,
    before.birthDate !== after.birthDate,
  ].filter(Boolean).length;

export const isSameIdentity = (before: Identity, after: Identity) =>
  countDifferences(before, after) === 0;

/** One wrong detail is a slip in typing, since the other two still say who it is. */
export const isAtMostASlip = (before: Identity, after: Identity) =>
  countDifferences(before, after) <= 1;
