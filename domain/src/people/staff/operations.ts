import { object } from 'yup';
import { email } from '../../shared/schema/fields';

const grantAdminSchema = () => object({ email: email() });

export const staffSchemas = {
  grantAdmin: grantAdminSchema,
};

export interface StaffResults {
  grantAdmin: { uid: string; passwordLink: string | null };
}
