import { boolean, object } from 'yup';
import { oneOf } from '../../shared/schema/fields';
import { EXPORT_SCOPES } from './export-options';

export const enrolmentTables = {
  enrolments: () =>
    object({
      scope: oneOf(EXPORT_SCOPES),
      addsFamily: boolean().typeError('Esta opción no es válida').default(false),
    }),
};
