import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import type { MultiFactorResolver, PhoneMultiFactorInfo } from 'firebase/auth';
import { useState, type ReactNode } from 'react';
import { string, type AnyObjectSchema } from 'yup';
import { provePassword } from '@/lib/session/credentials';
import { sendSignInCode } from '@/lib/session/second-factor';
import { useSession } from '@/lib/session/session';
import { Dialog } from '@/ui/dialog';
import { PasswordField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { toast } from '@/ui/toast';
import { SmsCodeForm } from './sms-code-form';

interface PasswordFormDialogProps<Values> {
  title: string;
  initialValues: Values;
  schema: AnyObjectSchema;
  submitLabel: string;
  onSubmit: (values: Values) => Promise<unknown>;
  successMessage: string;
  onClose: () => void;
  children: ReactNode | ((values: Values) => ReactNode);
}

/** A form for an operation that needs a recent sign-in. It asks for the password, and any SMS code. */
export function PasswordFormDialog<Values extends object>(props: PasswordFormDialogProps<Values>) {
  const { title, initialValues, schema, submitLabel, onSubmit, successMessage, onClose, children } =
    props;
  const session = useSession();
  const [typed, setTyped] = useState(initialValues);
  const [pending, setPending] = useState<MultiFactorResolver>();

  async function save(values: Values) {
    await onSubmit(values);
    onClose();
    toast(successMessage, 'success');
  }

  async function submit({ currentPassword, ...rest }: Values & { currentPassword: string }) {
    if (session.status !== 'signed-in') return;
    const needsCode = await provePassword(session.email, currentPassword);
    setTyped(rest as Values);
    setPending(needsCode);
    if (!needsCode) await save(rest as Values);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {pending ? (
        <SmsCodeForm
          phoneEnding={(pending.hints[0] as PhoneMultiFactorInfo).phoneNumber.slice(-4)}
          send={() => sendSignInCode(pending)}
          submitLabel={submitLabel}
          onConfirmed={() => save(typed)}
          onBack={() => setPending(undefined)}
        />
      ) : (
        <Form
          initialValues={{ ...typed, currentPassword: '' }}
          schema={schema.shape({ currentPassword: string().required(REQUIRED) })}
          onSubmit={submit}
        >
          {({ values }) => (
            <>
              {typeof children === 'function' ? children(values) : children}
              <PasswordField
                name="currentPassword"
                label="Su contraseña"
                autoComplete="current-password"
              />
              <FormError />
              <SubmitButton block>{submitLabel}</SubmitButton>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
