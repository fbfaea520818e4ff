import { fold } from '../../shared/identifiers/search-keys';
import { plainReference } from '../transfers/bank-reference';
import { cuilsIn } from './clues';
import type { Credit, BankMovement } from './types';

type Wording = Omit<BankMovement, 'payer'>;

const withoutPadding = (word: string) => word.replace(/^0+/, '');

/** The same for any case, accents, spacing, grouping of digits and order of columns. */
const plainText = (text: string) =>
  (
    fold(text)
      .replace(/(?<=\d)[., -](?=\d)/g, '')
      .match(/[\p{L}\d]+/gu) ?? []
  )
    .map(withoutPadding)
    .filter(Boolean)
    .sort()
    .join(' ');

const referenceKey = ({ day, amount, reference }: Wording) =>
  `${day}|${amount}|${plainReference(reference)}`;

export const textKey = (movement: Wording) =>
  `${referenceKey(movement)}|${plainText(movement.text)}`;

/** Gives each of a file's movements what tells it from its equals. */
export function creditNumberer(
  movements: readonly BankMovement[],
): (movement: BankMovement) => Credit {
  const wordings = new Map<string, Set<string>>();
  for (const movement of movements) {
    const key = referenceKey(movement);
    wordings.set(key, (wordings.get(key) ?? new Set<string>()).add(textKey(movement)));
  }
  const seen = new Map<string, number>();
  return (movement) => {
    const key = textKey(movement);
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    const isReferenceShared =
      movement.reference !== '' && (wordings.get(referenceKey(movement))?.size ?? 0) > 1;
    return { ...movement, occurrence, isReferenceShared };
  };
}

/** The two names under which a credit may have been recorded. */
export const fingerprintsOf = (credit: Wording & Pick<Credit, 'occurrence'>) => ({
  byReference: `${referenceKey(credit)}#${credit.occurrence}`,
  byText: `${textKey(credit)}#${credit.occurrence}`,
});

function isSameMovement(credit: Credit, recorded: Credit): boolean {
  if (textKey(credit) === textKey(recorded)) return true;
  const [[cuil], [recordedCuil]] = [cuilsIn(credit.text), cuilsIn(recorded.text)];
  return !credit.isReferenceShared && (!cuil || !recordedCuil || cuil === recordedCuil);
}

/**
 * Which fingerprint is this credit's, given the credits already recorded under each. A reference
 * survives rewording, so it is preferred; but some banks give the same one to different payers.
 */
export function fingerprintFor(
  credit: Credit,
  recorded: { byReference?: Credit; byText?: Credit },
): 'byReference' | 'byText' {
  if (recorded.byText || plainReference(credit.reference) === '') return 'byText';
  const fits = recorded.byReference
    ? isSameMovement(credit, recorded.byReference)
    : !credit.isReferenceShared;
  return fits ? 'byReference' : 'byText';
}
