import { array, object } from 'yup';
import { email, oneOf } from '../../shared/schema/fields';
import { STAFF_ROLES } from './records';

const NO_ROLE = 'Elija al menos un rol';

const grantAdminSchema = () =>
  object({
    email: email(),
    roles: array(oneOf(STAFF_ROLES))
      .typeError(NO_ROLE)
      .nonNullable(NO_ROLE)
      .min(1, NO_ROLE)
      .max(STAFF_ROLES.length, 'Hay roles repetidos'),
  });

export const staffSchemas = {
  grantAdmin: grantAdminSchema,
};

export interface StaffResults {
  grantAdmin: { uid: string; passwordLink: string | null };
}
