import { array, boolean, object } from 'yup';
import type { Instant } from '../../shared/calendar/days';
import { email, id, linkToken, noInput, oneOf, password } from '../../shared/schema/fields';
import { STAFF_ROLES, type Invitation, type StaffRole } from './records';

const NO_ROLE = 'Elija al menos un rol';

const YES_OR_NO = 'Indique sí o no';
const yesOrNo = () => boolean().typeError(YES_OR_NO).nonNullable(YES_OR_NO);

const roles = () =>
  array(oneOf(STAFF_ROLES))
    .typeError(NO_ROLE)
    .nonNullable(NO_ROLE)
    .min(1, NO_ROLE)
    .max(STAFF_ROLES.length, 'Hay roles repetidos');

export const staffSchemas = {
  grantAdmin: () => object({ email: email(), roles: roles() }),
  listTeam: noInput,
  inviteStaff: () => object({ requestId: id(), email: email(), roles: roles().required(NO_ROLE) }),
  withdrawInvitation: () => object({ email: email() }),
  readInvitation: () => object({ token: linkToken() }),
  acceptInvitation: () => object({ token: linkToken(), password: password() }),
  changeStaffRoles: () => object({ uid: id(), roles: roles().required(NO_ROLE) }),
  removeStaff: () => object({ uid: id() }),
  recordSecondFactor: noInput,
  requireSecondFactor: () => object({ isRequired: yesOrNo().required(YES_OR_NO) }),
  resetSecondFactor: () => object({ uid: id() }),
  rescueStaff: () => object({ email: email(), stopsRequiring: yesOrNo().default(false) }),
};

export interface Colleague {
  uid: string;
  /** Null when the login was deleted in Firebase itself. */
  email: string | null;
  roles: StaffRole[];
  lastSignInAt: Instant | null;
  /** The last digits of the phone that gets their codes. Null without a second factor. */
  phoneEnding: string | null;
}

export type Invited = Pick<Invitation, 'email' | 'roles' | 'validUntil'> & { hasExpired: boolean };

export interface StaffResults {
  grantAdmin: { uid: string; passwordLink: string | null };
  listTeam: { colleagues: Colleague[]; invited: Invited[]; requiresSecondFactor: boolean };
  inviteStaff: null;
  withdrawInvitation: null;
  /** Null, here and on accepting, for a link that has expired, been used or been withdrawn. */
  readInvitation: Pick<Invitation, 'email' | 'roles'> | null;
  acceptInvitation: { uid: string; email: string } | null;
  changeStaffRoles: null;
  removeStaff: null;
  recordSecondFactor: null;
  requireSecondFactor: null;
  resetSecondFactor: null;
  rescueStaff: { requiresSecondFactor: boolean };
}
