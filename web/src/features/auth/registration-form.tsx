import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import type { PlanId } from '@cobijo/domain/catalogue/plans';
import { registrationFormSchema } from '@cobijo/domain/people/auth/operations';
import { readDay, type Day } from '@cobijo/domain/shared/calendar/days';
import { useFormikContext, type FormikHelpers } from 'formik';
import { useEffect, useId, useState } from 'react';
import { rememberPlan } from '@/lib/browser-memory';
import { signIn } from '@/lib/session/sign-in';
import { CaptchaField } from '@/shared/auth/captcha-field';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { NewPasswordField } from '@/shared/auth/new-password-field';
import { signUpRefusal } from '@/shared/auth/sign-up-refusal';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Cluster, Columns } from '@/ui/layout';
import { toast } from '@/ui/toast';
import styles from './auth.module.css';
import { FormPart } from './form-part';
import { ProducerField } from './producer-field';
import { ConsentField, ProfileFields } from './profile-fields';
import {
  describeMissing,
  dropRegistration,
  keepRegistration,
  restoreRegistration,
  type Prefill,
  type RegistrationValues,
} from './registration-values';
import { useRegister } from './use-register';

interface Purchase {
  today: Day;
  planId: PlanId | null;
  prefill?: Prefill;
}

/** A date that is unfinished or in the future is left to the schema. */
const ageProblemOf = (birthDate: string, { today, planId }: Purchase) =>
  readDay(birthDate).ok && birthDate <= today ? entryAgeProblem(planId, birthDate, today) : null;

function RegistrationFields(purchase: Purchase) {
  const { values, validateForm } = useFormikContext<RegistrationValues>();
  const missingId = useId();
  const missing = describeMissing(values);
  const ageProblem = ageProblemOf(values.birthDate, purchase);

  useEffect(() => keepRegistration(values, purchase.prefill), [values, purchase.prefill]);
  useEffect(() => void validateForm(), [purchase.planId, validateForm]);

  const switches = ageProblem?.alternatives.map(({ id, title }) => (
    <Button
      key={id}
      variant="secondary"
      onClick={({ currentTarget }) => {
        // The button is about to go, and would take the keyboard's place in the form with it.
        currentTarget.form?.querySelector<HTMLElement>('[name="gender"]')?.focus();
        rememberPlan(id);
        toast(`Ahora su plan es ${title}`, 'success');
      }}
    >
      Cambiar a {title}
    </Button>
  ));

  return (
    <>
      <ProfileFields
        ageAdvice={ageProblem && { ...ageProblem, action: <Cluster gap={2}>{switches}</Cluster> }}
      />
      <FormPart number={3} title="Su cuenta" fields={['email', 'password', 'healthConsent']}>
        <Columns>
          <TextField {...EMAIL_INPUT} autoComplete="email" hint="Lo va a usar para ingresar" />
          <NewPasswordField />
        </Columns>
        <ProducerField />
        <ConsentField />
        <CaptchaField />
        <FormError />
        <SubmitButton size="lg" block disabled={missing !== null} aria-describedby={missingId}>
          Confirmar
        </SubmitButton>
        <p id={missingId} className={styles.alternative}>
          {missing ?? 'Todavía no paga nada: el próximo paso es la declaración jurada.'}
        </p>
      </FormPart>
    </>
  );
}

interface RegistrationFormProps extends Purchase {
  onSending?: () => void;
  onCreated?: () => void;
  onEmailTaken: (email: string) => void;
  /** The account was made, but signing in to it failed. */
  onNeedsLogin: (email: string) => void;
}

export function RegistrationForm({
  onSending,
  onCreated,
  onEmailTaken,
  onNeedsLogin,
  ...purchase
}: RegistrationFormProps) {
  const [initialValues] = useState(() => restoreRegistration(purchase.prefill));
  const register = useRegister(purchase.today, purchase.planId, purchase.prefill?.token);

  function validate({ birthDate }: RegistrationValues) {
    const problem = ageProblemOf(birthDate, purchase);
    return problem ? { birthDate: problem.message } : {};
  }

  async function submit(values: RegistrationValues, form: FormikHelpers<RegistrationValues>) {
    onSending?.();
    try {
      await register(values);
    } catch (error) {
      const refusal = await signUpRefusal(error, form);
      if (refusal.code === 'email-taken') {
        // Focused first, because that is where closing the dialog returns to.
        document.querySelector<HTMLElement>('input[name="email"]')?.focus();
        onEmailTaken(values.email);
      }
      throw refusal;
    }
    dropRegistration(purchase.prefill);
    onCreated?.();
    toast('Su cuenta está creada', 'success');
    await signIn(values.email, values.password).catch(() => onNeedsLogin(values.email));
  }

  return (
    <Form
      initialValues={initialValues}
      schema={registrationFormSchema(purchase.today)}
      validate={validate}
      onSubmit={submit}
    >
      <RegistrationFields {...purchase} />
    </Form>
  );
}
