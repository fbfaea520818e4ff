import { Refusal } from '@cobijo/domain/shared/refusal';
import type { MultiFactorResolver } from 'firebase/auth';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { asRefusal } from '@/lib/failures';
import { paths } from '@/lib/paths';
import { signIn } from '@/lib/session/sign-in';
import { NEW_TAB } from '@/ui/button';
import { PasswordField, TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { toast } from '@/ui/toast';
import styles from './auth.module.css';
import { LoginCodeStep } from './login-code-step';
import { EMAIL_INPUT } from '@/shared/auth/email-input';

interface LoginFormProps {
  email?: string;
  /** What to offer someone without an account. By default, the way to the plans. */
  alternative?: ReactNode;
  /** When given, wrong credentials are told in an alert under this title, and not beside a field. */
  failureTitle?: string;
  onSignedIn?: () => void;
  /** They took the way to the plans. */
  onLeave?: () => void;
}

export function LoginForm(props: LoginFormProps) {
  const { email = '', onSignedIn, onLeave, alternative, failureTitle } = props;
  const [attempt, setAttempt] = useState<{ email: string; pending?: MultiFactorResolver }>({
    email,
  });

  function welcome() {
    toast('Inicio de sesión exitoso', 'success');
    onSignedIn?.();
  }

  async function submit(values: { email: string; password: string }) {
    const pending = await signIn(values.email, values.password).catch((error: unknown) => {
      const { code, message } = asRefusal(error);
      throw failureTitle ? new Refusal(code, message) : error;
    });
    if (pending) setAttempt({ email: values.email, pending });
    else welcome();
  }

  if (attempt.pending) {
    const back = () => setAttempt({ email: attempt.email });
    return <LoginCodeStep pending={attempt.pending} onSignedIn={welcome} onBack={back} />;
  }
  return (
    <Form initialValues={{ email: attempt.email, password: '' }} onSubmit={submit}>
      {({ values }) => (
        <>
          <TextField {...EMAIL_INPUT} autoComplete="username" />
          <PasswordField name="password" label="Contraseña" autoComplete="current-password" />
          <p className={styles.forgot}>
            <Link to={paths.forgotPassword} state={values.email}>
              ¿Olvidó su contraseña?
            </Link>
          </p>
          <FormError title={failureTitle} />
          <SubmitButton block disabled={!values.email.trim() || !values.password}>
            Iniciar Sesión
          </SubmitButton>
          <p className={styles.alternative}>
            {alternative ?? (
              <Link to={paths.products} onClick={onLeave}>
                Adquiere un producto para crear tu cuenta
              </Link>
            )}
          </p>
          <p className={styles.alternative}>
            <a href={paths.terms} {...NEW_TAB} className={styles.quiet}>
              Términos y condiciones
            </a>
          </p>
        </>
      )}
    </Form>
  );
}
