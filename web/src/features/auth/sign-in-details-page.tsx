import { emailSchema } from '@cobijo/domain/people/auth/operations';
import { EMAIL_CHANGE_HOURS } from '@cobijo/domain/rights/requests/deadlines';
import { password, REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { routeFor } from '@cobijo/domain/shared/site-routes';
import { ArrowLeft, KeyRound, Mail } from 'lucide-react';
import { useState } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { object, string } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { provePassword } from '@/lib/session/credentials';
import { whileRenewingSession } from '@/lib/session/renew-session';
import { useCarer, useOwnMember } from '@/lib/session/session';
import { signIn } from '@/lib/session/sign-in';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { NewPasswordField } from '@/shared/auth/new-password-field';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { PasswordField, TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { toast } from '@/ui/toast';
import styles from './auth.module.css';

const TITLE = 'Correo y contraseña';
const proof = { currentPassword: string().required(REQUIRED) };
const emailForm = emailSchema().shape(proof);
const passwordForm = object({ ...proof, password: password() });

const CurrentPassword = () => (
  <PasswordField name="currentPassword" label="Contraseña actual" autoComplete="current-password" />
);

function EmailCard({ current }: { current: string }) {
  const [sentTo, setSentTo] = useState<string | null>(null);
  return (
    <Card title="Cambiar el correo" icon={Mail}>
      <Muted>
        Hoy ingresa y recibe los avisos con <strong className={styles.address}>{current}</strong>.
      </Muted>
      <Form
        initialValues={{ email: '', currentPassword: '' }}
        schema={emailForm}
        onSubmit={async ({ email, currentPassword }, { resetForm }) => {
          await provePassword(current, currentPassword);
          await callOperation('requestEmailChange', { email });
          setSentTo(email.trim().toLowerCase());
          resetForm();
        }}
      >
        <TextField {...EMAIL_INPUT} label="Correo nuevo" autoComplete="email" />
        <CurrentPassword />
        <FormError />
        <Cluster>
          <SubmitButton>Enviar el enlace</SubmitButton>
        </Cluster>
      </Form>
      <div role="status">
        {sentTo && sentTo !== current && (
          <Notice tone="success" title="Falta confirmarlo">
            Abra el enlace que enviamos a <strong className={styles.address}>{sentTo}</strong>.
            Vence en {EMAIL_CHANGE_HOURS} horas, y hasta entonces su correo no cambia.
          </Notice>
        )}
      </div>
    </Card>
  );
}

const PasswordCard = ({ email }: { email: string }) => (
  <Card title="Cambiar la contraseña" icon={KeyRound}>
    <Muted>
      Al cambiarla se cierran sus otras sesiones. Si no recuerda la actual,{' '}
      <Link to={paths.forgotPassword} state={email}>
        pida un enlace por correo
      </Link>
      .
    </Muted>
    <Form
      initialValues={{ currentPassword: '', password: '' }}
      schema={passwordForm}
      onSubmit={async ({ currentPassword, password }, { resetForm }) => {
        await provePassword(email, currentPassword);
        await whileRenewingSession(async () => {
          await callOperation('changePassword', { password });
          await signIn(email, password);
        });
        resetForm();
        toast('Contraseña cambiada', 'success');
      }}
    >
      <input hidden readOnly autoComplete="username" value={email} />
      <CurrentPassword />
      <NewPasswordField label="Contraseña nueva" />
      <FormError />
      <Cluster>
        <SubmitButton>Guardar la contraseña</SubmitButton>
      </Cluster>
    </Form>
  </Card>
);

export function SignInDetailsPage() {
  const { id, email } = useOwnMember();
  const isOwn = useCarer() === null;
  const back = (
    <ButtonLink to={paths.account} variant="ghost" size="sm" icon={ArrowLeft}>
      Mi cuenta
    </ButtonLink>
  );
  if (!isOwn) return <Navigate to={routeFor(id, paths.signInDetails)} replace />;
  return (
    <Page title={TITLE}>
      <PageHeading title={TITLE} lead="Los datos con los que ingresa a su cuenta." back={back} />
      <EmailCard current={email} />
      <PasswordCard email={email} />
    </Page>
  );
}
