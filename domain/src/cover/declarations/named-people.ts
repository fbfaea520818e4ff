import { dniOf } from '../../shared/identifiers/cuil';
import { findIdentifiers } from '../../shared/identifiers/find-identifiers';

export interface WrittenPdf {
  text: string;
  /** Form fields, and notes typed on top of a page, which have no name. */
  fields: { name: string; value: string }[];
}

/** A number in one of these needs no label. `signerName` is our form's "Aclaración y DNI". */
const IDENTITY_FIELD = /cuil|dni|documento|signerName/i;

/**
 * Whether a PDF surely names someone's CUIL or DNI, and nowhere one of `ownCuils`. With none of
 * those known, or no number in the file, there is nothing to tell by.
 */
export function namesOnlyOthers({ text, fields }: WrittenPdf, ownCuils: readonly string[]) {
  const own = ownCuils.filter(Boolean).map(dniOf);
  const people = [
    ...findIdentifiers(text, 'text'),
    ...fields.flatMap(({ name, value }) =>
      findIdentifiers(value, IDENTITY_FIELD.test(name) ? 'name' : 'text'),
    ),
  ].filter(({ kind }) => kind !== 'policy');
  const namesOwn = people.some(({ kind, value }) =>
    own.includes(kind === 'cuil' ? dniOf(value) : value),
  );
  return own.length > 0 && !namesOwn && people.some(({ isDoubtful }) => !isDoubtful);
}
