import { validateYupSchema, yupToFormErrors, type FormikErrors } from 'formik';
import type { AnySchema } from 'yup';

/** For a form that sends only some of its values: holds what it would send against the schema. */
export const errorsIn = <Values>(input: object, schema: AnySchema): Promise<FormikErrors<Values>> =>
  validateYupSchema(input, schema).then(
    () => ({}),
    (error: unknown) => yupToFormErrors<Values>(error),
  );
