import { object } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import type { Day } from '../../shared/calendar/days';
import { email, id, oneOf, optionalText, password } from '../../shared/schema/fields';
import { profileSchema } from '../members/profile-schema';

/** What the buyer fills in. */
export const registrationFormSchema = (today: Day) =>
  profileSchema(today).shape({ email: email(), password: password() });

export const registerSchema = (today: Day) =>
  registrationFormSchema(today).shape({
    planId: oneOf(PLAN_IDS).nullable().default(null),
    captchaToken: optionalText(8192).required('Confirme que no es un robot'),
    /** Random, and the same on a retry, so that a lost answer does not read as a taken e-mail. */
    requestId: id().min(16, 'El identificador no es válido'),
  });

export const emailSchema = () => object({ email: email() });
