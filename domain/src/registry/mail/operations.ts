import { object } from 'yup';
import { id } from '../../shared/schema/fields';

export const resendMailSchema = () => object({ mailId: id() });
