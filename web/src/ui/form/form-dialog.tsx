import type { FormikValues } from 'formik';
import type { ReactNode } from 'react';
import type { AnySchema } from 'yup';
import { Button } from '../button';
import { Dialog } from '../dialog';
import { Form, FormError, SubmitButton } from './form';
import { Cluster } from '../layout';
import { toast } from '../toast';

interface FormDialogProps<Values> {
  title: string;
  initialValues: Values;
  schema: AnySchema;
  /** The button's label, and the toast once it has worked. */
  submit: string;
  done?: string;
  isGrave?: boolean;
  run: (values: Values) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog<Values extends FormikValues>(props: FormDialogProps<Values>) {
  const { title, initialValues, schema, submit, done, isGrave, run, onClose, children } = props;
  async function save(values: Values) {
    await run(values);
    onClose();
    if (done) toast(done, 'success');
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form initialValues={initialValues} schema={schema} onSubmit={save}>
        {children}
        <FormError />
        <Cluster justify="end">
          <Button variant="ghost" onClick={onClose}>
            Cancelar
          </Button>
          <SubmitButton variant={isGrave ? 'danger' : 'primary'}>{submit}</SubmitButton>
        </Cluster>
      </Form>
    </Dialog>
  );
}
