import { dniOf, formatCuil, readCuil } from '../../shared/identifiers/cuil';
import { fold } from '../../shared/identifiers/search-keys';
import type { DniCard } from './barcode';

const FIELDS = ['firstName', 'lastName', 'dni', 'cuil', 'birthDate', 'gender'] as const;
export type DniField = (typeof FIELDS)[number];

/** The values of a form. It gets only the fields that it has. */
export type DniForm = Partial<Record<DniField, string>>;

export interface FormChange {
  field: DniField;
  /** Empty when the change only fills a blank. */
  typed: string;
  /** Empty when it removes a CUIL that belongs to another DNI. */
  read: string;
}

/** A name typed with its accents is better than the barcode's, which may have lost them. */
const essence = (text: string) => fold(text).replace(/[^\p{L}\d]/gu, '');

function valueFor(field: DniField, typed: string, card: DniCard): string | null {
  // Whoever preferred not to say has not made a mistake.
  if (field === 'gender' && typed === 'Other') return null;
  if (field !== 'cuil') return card[field];
  const own = readCuil(typed);
  if (card.cuil) return own.ok && own.value === card.cuil ? null : formatCuil(card.cuil);
  return own.ok && dniOf(own.value) !== card.dni ? '' : null;
}

/** What it takes for a form to agree with a card. */
export const changesFromCard = (card: DniCard, form: DniForm): FormChange[] =>
  FIELDS.flatMap((field) => {
    const typed = form[field]?.trim();
    if (typed === undefined) return [];
    const read = valueFor(field, typed, card);
    return read === null || essence(read) === essence(typed) ? [] : [{ field, typed, read }];
  });
