import { carerFormSchema, carerSchemas } from '@cobijo/domain/people/carers/operations';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { useFormikContext, type FormikHelpers } from 'formik';
import { useEffect, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { dropDraft, keepDraft, readDraft } from '@/lib/drafts';
import { signIn } from '@/lib/session/sign-in';
import { useRequestId } from '@/lib/use-request-id';
import { useToday } from '@/lib/use-today';
import { CaptchaField } from '@/shared/auth/captcha-field';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { NewPasswordField } from '@/shared/auth/new-password-field';
import { signUpRefusal } from '@/shared/auth/sign-up-refusal';
import { CarerFields } from '@/shared/carers/carer-fields';
import { Card } from '@/ui/card';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Columns, Muted } from '@/ui/layout';
import { toast } from '@/ui/toast';
import { LegalLinks } from '../profile-fields';

const DRAFT = 'carer-registration';
const EMAIL_TAKEN = 'Ya hay una cuenta con ese correo. Inicie sesión con ella';
const KEPT = { firstName: '', lastName: '', cuil: '', birthDate: '', phone: '', email: '' };

type Values = typeof KEPT & { password: string; captchaToken: string };

function DraftKeeper() {
  const { values } = useFormikContext<Values>();
  useEffect(() => {
    const { password, captchaToken, ...typed } = values;
    keepDraft(DRAFT, typed);
  }, [values]);
  return null;
}

interface CarerRegistrationFormProps {
  /** The address that an invitation went to, which cannot be changed. */
  invited?: string;
  nextStep: string;
  /** The account was made, but signing in to it failed. */
  onNeedsLogin: (email: string) => void;
}

/** An account with no policy and no health data, for someone who only runs another person's. */
export function CarerRegistrationForm({
  invited,
  nextStep,
  onNeedsLogin,
}: CarerRegistrationFormProps) {
  const today = useToday();
  const [initialValues] = useState<Values>(() => ({
    ...readDraft(DRAFT, KEPT),
    ...(invited && { email: invited }),
    password: '',
    captchaToken: '',
  }));
  const requestIdOf = useRequestId();

  async function submit({ captchaToken, ...values }: Values, form: FormikHelpers<Values>) {
    if (!captchaToken) throw new Refusal('invalid', 'Confirme que no es un robot');
    const input = { ...values, captchaToken, requestId: requestIdOf(values) };
    try {
      await callOperation('registerCarer', parseInput(carerSchemas.registerCarer(today), input));
    } catch (error) {
      throw await signUpRefusal(error, form, EMAIL_TAKEN);
    }
    dropDraft(DRAFT);
    toast('Su cuenta está creada', 'success');
    await signIn(values.email, values.password).catch(() => onNeedsLogin(values.email));
  }

  return (
    <Form initialValues={initialValues} schema={carerFormSchema(today)} onSubmit={submit}>
      <DraftKeeper />
      <Card title="Primero, los datos de usted">
        <CarerFields />
        <Columns>
          <TextField
            {...EMAIL_INPUT}
            autoComplete="email"
            readOnly={!!invited}
            hint="Para ingresar y recibir los avisos"
          />
          <NewPasswordField />
        </Columns>
        <LegalLinks />
        <CaptchaField />
        <FormError />
        <SubmitButton size="lg" block>
          Crear mi cuenta
        </SubmitButton>
        <Muted small>{nextStep}</Muted>
      </Card>
    </Form>
  );
}
