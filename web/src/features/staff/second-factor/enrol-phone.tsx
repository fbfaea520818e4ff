import { optionalPhone } from '@cobijo/domain/people/members/profile-schema';
import { asMobile, phoneEnding } from '@cobijo/domain/shared/identifiers/phone';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { useState } from 'react';
import { object, string } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { provePassword } from '@/lib/session/credentials';
import { sendEnrolmentCode } from '@/lib/session/second-factor';
import { useSession } from '@/lib/session/session';
import { SmsCodeForm } from '@/shared/auth/sms-code-form';
import { PasswordField, TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { toast } from '@/ui/toast';

const schema = object({
  phone: optionalPhone().required(REQUIRED),
  currentPassword: string().required(REQUIRED),
});

async function announce() {
  toast('Verificación en dos pasos activada', 'success');
  // The phone is enrolled whether or not this arrives.
  await callOperation('recordSecondFactor', {}).catch(() => null);
}

export function EnrolPhone() {
  const session = useSession();
  const [step, setStep] = useState<{ typed: string; mobile?: string }>({ typed: '' });
  const { typed, mobile } = step;

  async function submit(values: { phone: string; currentPassword: string }) {
    if (session.status !== 'signed-in') return;
    const needsCode = await provePassword(session.email, values.currentPassword);
    if (needsCode)
      throw new Refusal(
        'conflict',
        'Su cuenta ya tiene un celular registrado. Salga y vuelva a ingresar.',
      );
    setStep({ typed: values.phone, mobile: asMobile(schema.cast(values).phone) });
  }

  return mobile ? (
    <SmsCodeForm
      phoneEnding={phoneEnding(mobile)}
      send={() => sendEnrolmentCode(mobile)}
      submitLabel="Activar"
      onConfirmed={announce}
      onBack={() => setStep({ typed })}
    />
  ) : (
    <Form initialValues={{ phone: typed, currentPassword: '' }} schema={schema} onSubmit={submit}>
      <TextField
        name="phone"
        label="Celular"
        type="tel"
        autoComplete="tel"
        hint="Con código de área, como 11 5555-0123"
      />
      <PasswordField
        name="currentPassword"
        label="Contraseña actual"
        autoComplete="current-password"
      />
      <FormError />
      <SubmitButton block>Enviar el código</SubmitButton>
    </Form>
  );
}
