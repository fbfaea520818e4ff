import { object } from 'yup';
import type { Day } from '../../shared/calendar/days';
import { editedFields } from '../../shared/schema/edits';
import { email, id, optionalText } from '../../shared/schema/fields';
import { reasonNote } from '../../shared/schema/reason';
import { profileSchema, optionalCuil } from './profile-schema';

/** Whom an admin acts on, and why. */
export const aboutMemberSchema = () => object({ memberId: id(), note: reasonNote() });

export const correctProfileSchema = (today: Day) =>
  profileSchema(today)
    .omit(['producerDni', 'healthConsent', 'cuil'])
    // A member brought from elsewhere may have none yet.
    .shape({ cuil: optionalCuil().default(''), editedFields: editedFields() })
    .concat(aboutMemberSchema());

export const changeEmailSchema = () => aboutMemberSchema().shape({ email: email() });

export const memberSchemas = {
  saveProfile: (today: Day) =>
    profileSchema(today).shape({
      editedFields: editedFields(),
      /** Asked only of a login that was made straight in Auth, when it first saves. */
      captchaToken: optionalText(8192),
    }),
  correctProfile: correctProfileSchema,
  changeEmail: changeEmailSchema,
  /** It names the address that its caller saw, so that a newer proposal stays. */
  discardEmailProposal: changeEmailSchema,
};

export interface MemberResults {
  saveProfile: null;
  correctProfile: null;
  changeEmail: null;
  discardEmailProposal: null;
}
