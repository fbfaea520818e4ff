import { Refusal } from '@cobijo/domain/shared/refusal';
import {
  FormikProvider,
  useFormik,
  useFormikContext,
  type FormikConfig,
  type FormikHelpers,
  type FormikProps,
  type FormikValues,
} from 'formik';
import { createContext, use, useEffect, useRef, useState, type ReactNode } from 'react';
import type { AnySchema } from 'yup';
import { Button, type ButtonProps } from '../button';
import { errorMessage } from '../error-message';
import { Notice } from '../notice';
import styles from './form.module.css';
import { ServerErrorsContext, type ServerErrors } from './use-bound-field';

interface FormProps<Values> {
  initialValues: Values;
  schema?: AnySchema;
  validate?: FormikConfig<Values>['validate'];
  /** Gets the values as typed. What it throws is shown beside the fields or in `FormError`. */
  onSubmit: (values: Values, helpers: FormikHelpers<Values>) => Promise<unknown>;
  children: ReactNode | ((formik: FormikProps<Values>) => ReactNode);
}

interface Failure {
  message: string | null;
  fields: ServerErrors;
}

const NO_FAILURE: Failure = { message: null, fields: {} };
const FormErrorContext = createContext<string | null>(null);

function failureOf(error: unknown, values: FormikValues): Failure {
  const placed = Object.entries(error instanceof Refusal ? error.fields : {})
    .filter(([name]) => name in values)
    .map(([name, message]) => [name, { message, value: values[name] as unknown }] as const);
  return {
    message: placed.length > 0 ? null : errorMessage(error),
    fields: Object.fromEntries(placed),
  };
}

function focusFirstError(form: HTMLFormElement | null) {
  const invalid = form?.querySelector<HTMLElement>('[aria-invalid="true"]');
  (invalid?.querySelector('input') ?? invalid)?.focus();
}

export function Form<Values extends FormikValues>(props: FormProps<Values>) {
  const { initialValues, schema, validate, onSubmit, children } = props;
  const ref = useRef<HTMLFormElement>(null);
  const isSending = useRef(false);
  const [failure, setFailure] = useState(NO_FAILURE);
  const formik = useFormik({
    initialValues,
    validationSchema: schema,
    validate,
    async onSubmit(values, helpers) {
      try {
        await onSubmit(values, helpers);
      } catch (error) {
        setFailure(failureOf(error, values));
      }
    },
  });

  const { submitCount, isSubmitting } = formik;
  useEffect(() => {
    if (submitCount > 0 && !isSubmitting) focusFirstError(ref.current);
  }, [submitCount, isSubmitting]);

  async function submit() {
    if (isSending.current) return;
    isSending.current = true;
    setFailure(NO_FAILURE);
    try {
      await formik.submitForm();
    } finally {
      isSending.current = false;
    }
  }

  return (
    <FormikProvider value={formik}>
      <ServerErrorsContext value={failure.fields}>
        <FormErrorContext value={failure.message}>
          <form
            ref={ref}
            noValidate
            className={styles.form}
            onSubmit={(event) => {
              event.preventDefault();
              void submit();
            }}
          >
            {typeof children === 'function' ? children(formik) : children}
          </form>
        </FormErrorContext>
      </ServerErrorsContext>
    </FormikProvider>
  );
}

/** Why the last attempt failed, when no single field is to blame. */
export function FormError({ title }: { title?: string }) {
  const message = use(FormErrorContext);
  return (
    message && (
      <Notice tone="danger" title={title}>
        {message}
      </Notice>
    )
  );
}

export function SubmitButton(props: ButtonProps) {
  const { isSubmitting } = useFormikContext();
  return <Button type="submit" busy={isSubmitting} {...props} />;
}
