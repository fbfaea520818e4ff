import { object } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import type { Day } from '../../shared/calendar/days';
import {
  noInput,
  linkToken,
  email,
  id,
  oneOf,
  optionalText,
  password,
} from '../../shared/schema/fields';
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

export const authSchemas = {
  register: registerSchema,
  explainLoginFailure: emailSchema,
  requestPasswordReset: emailSchema,
  resendVerification: noInput,
  allowUploads: noInput,
  requestEmailChange: emailSchema,
  confirmEmailChange: () => object({ token: linkToken() }),
  changePassword: () => object({ password: password() }),
  resetPassword: () => object({ token: linkToken(), password: password() }),
};

export interface AuthResults {
  register: { uid: string };
  /** `unknown` when the neutral message is switched on. */
  explainLoginFailure: { cause: 'email' | 'password' | 'unknown' };
  /** The same answer whether or not the address has an account. */
  requestPasswordReset: null;
  resendVerification: null;
  allowUploads: null;
  requestEmailChange: null;
  /** Null for a link that is not, or is no longer, good. */
  confirmEmailChange: { email: string } | null;
  changePassword: null;
  /** Null for a link that has expired or been used. */
  resetPassword: { email: string } | null;
}
