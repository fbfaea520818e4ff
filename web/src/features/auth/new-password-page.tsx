import { password } from '@cobijo/domain/shared/schema/fields';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { object } from 'yup';
import { paths } from '@/lib/paths';
import { addressOfResetLink, setNewPassword } from '@/lib/session/mailed-links';
import { useMailedLink } from '@/lib/use-mailed-link';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { NewPasswordField } from '@/shared/auth/new-password-field';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Illustration } from '@/ui/illustration';
import { LiveView } from '@/ui/live-view';
import { MessagePanel } from '@/ui/message-panel';
import { Page, PageHeading } from '@/ui/page';
import { toast } from '@/ui/toast';
import styles from './auth.module.css';

const TITLE = 'Elija una contraseña nueva';
const schema = object({ password: password() });

const DeadLink = ({ email }: { email?: string }) => (
  <MessagePanel
    illustration="lost"
    title="Este enlace ya no sirve"
    action={
      <ButtonLink to={paths.forgotPassword} state={email}>
        Pedir un enlace nuevo
      </ButtonLink>
    }
  >
    Venció o ya se usó. Por su seguridad, cada enlace dura una hora y sirve una sola vez.
  </MessagePanel>
);

function NewPasswordForm({ code, email }: { code: string; email: string }) {
  const navigate = useNavigate();
  const [hasExpired, setExpired] = useState(false);

  async function submit(values: { password: string }) {
    if (!(await setNewPassword(code, values.password))) {
      setExpired(true);
      return;
    }
    toast('Su contraseña se cambió', 'success');
    // The account's guard passes staff on to their own areas.
    await navigate(paths.account, { replace: true });
  }

  if (hasExpired) return <DeadLink email={email} />;
  return (
    <>
      <div className={styles.welcome}>
        <Illustration name="shelter" />
        <PageHeading title={TITLE} lead="Al guardarla, ingresará a su cuenta." />
      </div>
      <Card>
        <Form initialValues={{ email, password: '' }} schema={schema} onSubmit={submit}>
          <TextField {...EMAIL_INPUT} autoComplete="username" readOnly />
          <NewPasswordField label="Contraseña nueva" />
          <FormError />
          <SubmitButton block>Guardar e ingresar</SubmitButton>
        </Form>
      </Card>
    </>
  );
}

export function NewPasswordPage() {
  const { code, outcome } = useMailedLink(addressOfResetLink);
  return (
    <Page title={TITLE} width="narrow">
      <LiveView live={outcome}>
        {(email) => (email ? <NewPasswordForm code={code} email={email} /> : <DeadLink />)}
      </LiveView>
    </Page>
  );
}
