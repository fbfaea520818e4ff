import { fold } from '../../shared/identifiers/search-keys';

/** Stands for the reference of an unreported transfer whose statement row had none. */
export const UNREPORTED_REFERENCE = 'Extracto bancario';

/** Stands for the reference of an imported transfer that came without one. */
export const NO_REFERENCE = 'Sin referencia';

/** Less than a month, because a standing order may carry the same reference every month. */
export const SAME_REFERENCE_DAYS = 20;

/** With the reference as given and without zeros, this fills one `in` query. */
const MAX_LEADING_ZEROS = 28;

/** The bank's number without the padding and marks that a spreadsheet adds or drops. */
export const plainReference = (reference: string) =>
  fold(reference)
    .replace(/[.,]0{1,2}$/, '')
    .replace(/[^a-z\d]/g, '')
    .replace(/^0+/, '')
    .toUpperCase();

/** What two spellings of one reference share. Mere words, like our placeholders, name no credit. */
export function referenceKeyOf(reference: string): string | null {
  const plain = plainReference(reference);
  return /\d/.test(plain) ? plain : null;
}

export const leadingZerosIn = (reference: string) => /^0*/.exec(reference)?.[0].length ?? 0;

/** How a reference may be written in a record that has no `referenceKey` to be found by. */
export function spellingsOf(reference: string, maxZeros = MAX_LEADING_ZEROS): string[] {
  const key = referenceKeyOf(reference);
  if (!key) return [];
  const length = Math.min(maxZeros, MAX_LEADING_ZEROS) + 1;
  return [
    ...new Set([reference, ...Array.from({ length }, (_, zeros) => '0'.repeat(zeros) + key)]),
  ];
}
