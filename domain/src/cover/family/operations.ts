import { boolean, object } from 'yup';
import { optionalPhone, profileSchema } from '../../people/members/profile-schema';
import { HOLDER, RELATIONS } from '../../people/members/relative';
import type { Day } from '../../shared/calendar/days';
import { editedFields } from '../../shared/schema/edits';
import { id, oneOf, optionalText } from '../../shared/schema/fields';
import { MAX_REASON_LENGTH, reasonNote } from '../../shared/schema/reason';
import { signedFormSchema } from '../declarations/answers';

const flag = () => boolean().typeError('Este dato no es válido').default(false);

const identitySchema = (today: Day) =>
  profileSchema(today)
    .pick(['firstName', 'lastName', 'cuil', 'birthDate'])
    .shape({ phone: optionalPhone(), isTotallyDisabled: flag() });

/** What the holder fills in. */
export const relativeFormSchema = (today: Day) =>
  identitySchema(today).shape({
    relation: oneOf(RELATIONS),
    isUnmarried: flag().when('relation', {
      is: 'child',
      then: (field) => field.isTrue('Solo pueden sumarse los hijos solteros'),
    }),
    hasConsent: flag().isTrue('Lo necesitamos para tratar sus datos de salud'),
  });

const aboutRelativeSchema = () => object({ memberId: id(), relativeId: id() });

const rejectRelativeSchema = () =>
  aboutRelativeSchema().shape({
    reason: optionalText(MAX_REASON_LENGTH).required('Indique el motivo'),
  });

export const correctRelativeSchema = (today: Day) =>
  identitySchema(today)
    .concat(aboutRelativeSchema())
    .shape({ note: reasonNote(), editedFields: editedFields() });

export const endRelativeSchema = () =>
  aboutRelativeSchema().shape({ when: oneOf(['month-end', 'today'] as const), note: reasonNote() });

export const familySchemas = {
  /** With no `form`, `declarationId` is the id of an uploaded PDF. It names the relative too. */
  addRelative: (today: Day) =>
    relativeFormSchema(today).shape({
      declarationId: id().notOneOf([HOLDER], 'El identificador no es válido'),
      form: signedFormSchema().nullable().default(null),
    }),
  removeRelative: () => object({ relativeId: id() }),
  approveRelative: aboutRelativeSchema,
  rejectRelative: rejectRelativeSchema,
  correctRelative: correctRelativeSchema,
  endRelative: endRelativeSchema,
};

export interface FamilyResults {
  addRelative: { relativeId: string };
  removeRelative: null;
  approveRelative: null;
  rejectRelative: null;
  correctRelative: null;
  endRelative: null;
}
