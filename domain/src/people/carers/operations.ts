import { boolean, object } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import { ADULT_AGE } from '../../catalogue/policy';
import { BUYER_BILLINGS } from '../../catalogue/prices';
import { ageOn, readDay, type Day } from '../../shared/calendar/days';
import {
  email,
  id,
  linkToken,
  noInput,
  oneOf,
  password,
  REQUIRED,
} from '../../shared/schema/fields';
import { emailSchema, registerSchema } from '../auth/operations';
import { aboutMemberSchema } from '../members/operations';
import { profileSchema } from '../members/profile-schema';
import { CAPACITIES } from './consent';
import type { CareInvitation } from './records';
import { CARER_TOO_YOUNG } from './rules';

const optionalEmail = () => email().notRequired().nonNullable().default('');

/** All that we ask of someone who buys nothing for themselves: enough to sign for another. */
export const carerDetailsSchema = (today: Day) =>
  profileSchema(today)
    .pick(['firstName', 'lastName', 'cuil', 'birthDate', 'phone'])
    .test('adult', ({ birthDate }, { createError }) => {
      const isMinor = readDay(String(birthDate)).ok && ageOn(birthDate, today) < ADULT_AGE;
      return !isMinor || createError({ path: 'birthDate', message: CARER_TOO_YOUNG });
    });

export const carerFormSchema = (today: Day) =>
  carerDetailsSchema(today).shape({ email: email(), password: password() });

const NO_CAPACITY = 'Indique en qué carácter lo hace';

export const carerSchemas = {
  registerCarer: (today: Day) =>
    carerFormSchema(today).concat(registerSchema(today).pick(['captchaToken', 'requestId'])),
  saveCarerDetails: carerDetailsSchema,
  addHolder: (today: Day) =>
    profileSchema(today).shape({
      /** Random, and the same on a retry. It names the holder. */
      requestId: id(),
      capacity: oneOf(CAPACITIES, NO_CAPACITY).required(NO_CAPACITY),
      contactEmail: optionalEmail(),
      planId: oneOf(PLAN_IDS).nullable().default(null),
      billing: oneOf(BUYER_BILLINGS).default('monthly'),
    }),
  setContactEmail: () => object({ email: optionalEmail() }),
  inviteCarer: emailSchema,
  inviteHolder: emailSchema,
  withdrawCareInvitation: noInput,
  readCareInvitation: () => object({ token: linkToken() }),
  acceptCare: () => object({ token: linkToken() }),
  takeOverAccount: () =>
    object({
      token: linkToken(),
      password: password(),
      keepsCarer: boolean().typeError(REQUIRED).required(REQUIRED),
    }),
  /** It names the carer whom its caller saw, so that a newer one stays. */
  endCare: () => object({ carerId: id() }),
  removeCarer: () => aboutMemberSchema().shape({ carerId: id() }),
  offerCarer: () => aboutMemberSchema().shape({ email: email() }),
  /** It names the address that its caller saw, as `removeCarer` does the carer. */
  removeContactEmail: () => aboutMemberSchema().shape({ email: email() }),
  dismissCareCase: () =>
    aboutMemberSchema().shape({ what: oneOf(['invitation', 'unattended'] as const) }),
};

/** What a link tells whoever opens it. */
export interface OpenedInvitation extends Pick<CareInvitation, 'kind' | 'email'> {
  holderName: string;
  /** Only to the holder, who chooses whether that person stays. */
  carerName: string | null;
}

/** Whatever takes a token gives null for a link that is not, or is no longer, good. */
export interface CarerResults {
  registerCarer: { uid: string };
  saveCarerDetails: null;
  addHolder: { holderId: string };
  setContactEmail: null;
  /** The same answer whether or not the address has an account. */
  inviteCarer: null;
  inviteHolder: null;
  withdrawCareInvitation: null;
  readCareInvitation: OpenedInvitation | null;
  acceptCare: { holderId: string } | null;
  takeOverAccount: { email: string } | null;
  endCare: null;
  removeCarer: null;
  offerCarer: null;
  removeContactEmail: null;
  dismissCareCase: null;
}
