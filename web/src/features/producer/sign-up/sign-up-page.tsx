import { producerFormSchema, producerSchemas } from '@cobijo/domain/producers/operations';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { useFormikContext, type FormikHelpers } from 'formik';
import { useEffect, useId, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { dropDraft, keepDraft, readDraft } from '@/lib/drafts';
import { paths } from '@/lib/paths';
import { useRequestId } from '@/lib/use-request-id';
import { CaptchaField } from '@/shared/auth/captcha-field';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { NewPasswordField } from '@/shared/auth/new-password-field';
import { signUpRefusal } from '@/shared/auth/sign-up-refusal';
import { NEW_TAB } from '@/ui/button';
import { Card } from '@/ui/card';
import { FieldGroup } from '@/ui/form/field-group';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Columns } from '@/ui/layout';
import { Page, PageHeading } from '@/ui/page';
import styles from './sign-up.module.css';

const TITLE = 'Regístrese como productor';
const DRAFT = 'producer';
const BLANK = {
  firstName: '',
  lastName: '',
  dni: '',
  phone: '',
  licence: '',
  broker: '',
  email: '',
};
const NUMERIC = { inputMode: 'numeric', autoComplete: 'off' } as const;

type Values = typeof BLANK & { password: string; captchaToken: string };

function Fields() {
  const { values } = useFormikContext<Values>();
  const hintId = useId();
  const isComplete = Object.values(values).every((value) => value.trim() !== '');
  useEffect(() => {
    const { password, captchaToken, ...typed } = values;
    keepDraft(DRAFT, typed);
  }, [values]);
  return (
    <>
      <FieldGroup title="Sus datos">
        <Columns>
          <TextField name="firstName" label="Nombre" autoComplete="given-name" />
          <TextField name="lastName" label="Apellido" autoComplete="family-name" />
          <TextField name="dni" label="DNI" hint="Identifica sus enlaces de venta" {...NUMERIC} />
          <TextField
            name="phone"
            label="Teléfono"
            hint="Con código de área. Lo verán sus asegurados"
            type="tel"
            autoComplete="tel"
          />
          <TextField name="licence" label="Matrícula" hint="Su número en la SSN" {...NUMERIC} />
          <TextField
            name="broker"
            label="Broker"
            hint="Su organización, o «Independiente»"
            autoComplete="organization"
          />
        </Columns>
      </FieldGroup>
      <FieldGroup title="Su cuenta">
        <Columns>
          <TextField {...EMAIL_INPUT} autoComplete="email" hint="Lo va a usar para ingresar" />
          <NewPasswordField />
        </Columns>
      </FieldGroup>
      <CaptchaField />
      <FormError />
      <SubmitButton size="lg" block disabled={!isComplete} aria-describedby={hintId}>
        Enviar solicitud
      </SubmitButton>
      <p id={hintId} className={styles.footnote}>
        {!isComplete && 'Complete todos los campos y la verificación. '}
        Tratamos sus datos según la{' '}
        <a href={paths.privacy} {...NEW_TAB}>
          política de privacidad
        </a>
        .
      </p>
    </>
  );
}

export function ProducerSignUpPage() {
  const navigate = useNavigate();
  const [initialValues] = useState<Values>(() => ({
    ...readDraft(DRAFT, BLANK),
    password: '',
    captchaToken: '',
  }));
  const requestIdOf = useRequestId();

  async function submit({ captchaToken, ...values }: Values, form: FormikHelpers<Values>) {
    const input = { ...values, captchaToken, requestId: requestIdOf(values) };
    try {
      await callOperation(
        'registerProducer',
        parseInput(producerSchemas.registerProducer(), input),
      );
    } catch (error) {
      throw await signUpRefusal(error, form);
    }
    dropDraft(DRAFT);
    await navigate(paths.producerSuccess, { replace: true });
  }

  return (
    <Page title={TITLE}>
      <PageHeading
        title={TITLE}
        lead="Venda con su propio enlace, siga a sus asegurados y vea sus comisiones. Revisamos cada solicitud antes de habilitarla."
      />
      <Card>
        <Form initialValues={initialValues} schema={producerFormSchema()} onSubmit={submit}>
          <Fields />
        </Form>
      </Card>
      <p className={styles.footnote}>
        ¿Ya tiene cuenta? <Link to={paths.producerLogin}>Ingrese al portal</Link>
      </p>
    </Page>
  );
}
