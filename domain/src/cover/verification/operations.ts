import { object } from 'yup';
import { optionalText } from '../../shared/schema/fields';

export const verifyCoverSchema = () => object({ code: optionalText(200).default('') });
