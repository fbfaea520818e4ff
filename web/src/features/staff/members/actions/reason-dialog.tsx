import { MAX_REASON_LENGTH } from '@cobijo/domain/shared/schema/reason';
import type { Member } from '@cobijo/domain/people/members/records';
import type { ReactNode } from 'react';
import type { AnySchema } from 'yup';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextAreaField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Cluster } from '@/ui/layout';
import { toast } from '@/ui/toast';

export interface MemberDialogProps {
  member: Member;
  onClose: () => void;
}

interface ReasonDialogProps<Values> {
  title: string;
  initialValues: Values;
  schema: AnySchema;
  /** The button's label, and the toast once it has worked. */
  submit: string;
  done: string;
  isGrave?: boolean;
  size?: 'md' | 'lg';
  run: (values: Values & { note: string }) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode | ((values: Values) => ReactNode);
}

/** An admin's change to a member, which always ends in the reason for it. */
export function ReasonDialog<Values extends object>(props: ReasonDialogProps<Values>) {
  const { title, initialValues, schema, submit, done, isGrave, size, run, onClose, children } =
    props;
  return (
    <Dialog title={title} size={size} onClose={onClose}>
      <Form
        initialValues={{ ...initialValues, note: '' }}
        schema={schema}
        onSubmit={async (values) => {
          await run(values);
          onClose();
          toast(done, 'success');
        }}
      >
        {({ values }) => (
          <>
            {typeof children === 'function' ? children(values) : children}
            <TextAreaField
              name="note"
              label="Motivo"
              rows={2}
              hint={`Queda en la auditoría y el titular no lo ve. Hasta ${MAX_REASON_LENGTH} caracteres, sin datos de salud.`}
            />
            <FormError />
            <Cluster justify="end">
              <Button variant="ghost" onClick={onClose}>
                Cancelar
              </Button>
              <SubmitButton variant={isGrave ? 'danger' : 'primary'}>{submit}</SubmitButton>
            </Cluster>
          </>
        )}
      </Form>
    </Dialog>
  );
}
