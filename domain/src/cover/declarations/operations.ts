import { object } from 'yup';
import { id } from '../../shared/schema/fields';

export const submitDeclarationSchema = () => object({ uploadId: id() });
