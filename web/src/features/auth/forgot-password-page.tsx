import { emailSchema } from '@cobijo/domain/people/auth/operations';
import { useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Illustration } from '@/ui/illustration';
import { Stack } from '@/ui/layout';
import { MessagePanel } from '@/ui/message-panel';
import { Page, PageHeading } from '@/ui/page';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import styles from './auth.module.css';
import { EMAIL_INPUT } from '@/shared/auth/email-input';

const TITLE = 'Recupere su contraseña';

export function ForgotPasswordPage() {
  // The login form passes on what was typed into it.
  const typed: unknown = useLocation().state;
  const [email, setEmail] = useState(typeof typed === 'string' ? typed : '');
  const [isSent, setSent] = useState(false);
  const focusRef = useFocusOnChange<HTMLDivElement>(isSent);

  async function submit(values: { email: string }) {
    await callOperation('requestPasswordReset', values);
    setEmail(values.email.trim());
    setSent(true);
  }

  const askAgain = (
    <Button variant="secondary" onClick={() => setSent(false)}>
      Corregir el correo o pedir otro enlace
    </Button>
  );
  return (
    <Page title={TITLE} width="narrow">
      <div ref={focusRef}>
        {isSent ? (
          <MessagePanel illustration="review" title="Revise su correo" action={askAgain}>
            Si <strong className={styles.address}>{email}</strong> tiene una cuenta, le enviamos un
            enlace para elegir una contraseña nueva. Vence en una hora. Si no lo ve, búsquelo en el
            correo no deseado.
          </MessagePanel>
        ) : (
          <Stack gap={5}>
            <div className={styles.welcome}>
              <Illustration name="shelter" />
              <PageHeading title={TITLE} lead="Le enviaremos un enlace para elegir una nueva." />
            </div>
            <Card>
              <Form initialValues={{ email }} schema={emailSchema()} onSubmit={submit}>
                <TextField {...EMAIL_INPUT} autoComplete="username" />
                <FormError />
                <SubmitButton block>Enviar el enlace</SubmitButton>
                <p className={styles.alternative}>
                  <Link to={paths.account}>Volver a iniciar sesión</Link>
                </p>
              </Form>
            </Card>
          </Stack>
        )}
      </div>
    </Page>
  );
}
