import { object } from 'yup';
import { email } from '../../shared/schema/fields';

export const grantAdminSchema = () => object({ email: email() });
