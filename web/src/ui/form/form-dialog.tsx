import { fieldsEdited } from '@cobijo/domain/shared/schema/edits';
import type { FormikConfig, FormikValues } from 'formik';
import { useState, type ReactNode } from 'react';
import type { AnySchema } from 'yup';
import { Button } from '../button';
import { Dialog } from '../dialog';
import { Cluster } from '../layout';
import { toast } from '../toast';
import { Form, FormError, SubmitButton } from './form';

export interface FormDialogProps<Values, Result = unknown> {
  title: string;
  size?: 'md' | 'lg';
  initialValues: Values;
  schema?: AnySchema;
  validate?: FormikConfig<Values>['validate'];
  submitLabel: string;
  /** Draws the submit button as a danger. */
  isDestructive?: boolean;
  /**
   * If it throws, the dialog stays open and shows why. A dialog that edits a record sends
   * `editedFields` along, so that it saves only what its user changed.
   */
  onSubmit: (values: Values, editedFields: string[]) => Promise<Result>;
  /** The toast once it has worked. */
  successMessage?: string;
  /** In place of `successMessage`, when what to say depends on the result. */
  onSuccess?: (result: Result) => void;
  onClose: () => void;
  children: ReactNode | ((values: Values) => ReactNode);
}

/** A form in a dialog, which closes once the form has been sent. Its children are the fields. */
export function FormDialog<Values extends FormikValues, Result>(
  props: FormDialogProps<Values, Result>,
) {
  const { title, size, initialValues, schema, validate, submitLabel, isDestructive } = props;
  const { onSubmit, successMessage, onSuccess, onClose, children } = props;
  // The prop follows the live record, while the fields keep what they opened with.
  const [opened] = useState(initialValues);

  async function submit(values: Values) {
    const result = await onSubmit(values, fieldsEdited(opened, values));
    onClose();
    if (successMessage) toast(successMessage, 'success');
    onSuccess?.(result);
  }

  return (
    <Dialog title={title} size={size} onClose={onClose}>
      <Form initialValues={opened} schema={schema} validate={validate} onSubmit={submit}>
        {({ values }) => (
          <>
            {typeof children === 'function' ? children(values) : children}
            <FormError />
            <Cluster justify="end">
              <Button variant="ghost" onClick={onClose}>
                Cancelar
              </Button>
              <SubmitButton variant={isDestructive ? 'danger' : 'primary'}>
                {submitLabel}
              </SubmitButton>
            </Cluster>
          </>
        )}
      </Form>
    </Dialog>
  );
}
