import { describeRoles } from '@cobijo/domain/people/staff/permissions';
import { INVITATION_DAYS, type Invitation } from '@cobijo/domain/people/staff/records';
import { password } from '@cobijo/domain/shared/schema/fields';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { object } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { joinTeam } from '@/lib/session/mailed-links';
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

const TITLE = 'Súmese al equipo';
const schema = object({ password: password() });

const readInvitation = (token: string) => callOperation('readInvitation', { token });

const DeadLink = () => (
  <MessagePanel
    illustration="lost"
    title="Esta invitación ya no sirve"
    action={<ButtonLink to={paths.admin}>Ya la acepté: ingresar</ButtonLink>}
  >
    Ya se usó, fue anulada o pasaron sus {INVITATION_DAYS} días. Si todavía no tiene acceso, pídale
    otra a quien le envió esta.
  </MessagePanel>
);

function JoinForm({ code, email, roles }: { code: string } & Pick<Invitation, 'email' | 'roles'>) {
  const navigate = useNavigate();
  const [isDead, setDead] = useState(false);

  async function submit(values: { password: string }) {
    if (!(await joinTeam(code, values.password))) {
      setDead(true);
      return;
    }
    toast('Ya forma parte del equipo', 'success');
    await navigate(paths.admin, { replace: true });
  }

  if (isDead) return <DeadLink />;
  return (
    <>
      <div className={styles.welcome}>
        <Illustration name="shelter" />
        <PageHeading title={TITLE} lead={`Va a trabajar en: ${describeRoles(roles)}.`} />
      </div>
      <Card>
        <Form initialValues={{ email, password: '' }} schema={schema} onSubmit={submit}>
          <TextField {...EMAIL_INPUT} autoComplete="username" readOnly />
          <NewPasswordField label="Contraseña nueva" note="Si ya tenía una, esta la reemplaza." />
          <FormError />
          <SubmitButton block>Aceptar e ingresar</SubmitButton>
        </Form>
      </Card>
    </>
  );
}

export function InvitationPage() {
  const { code, outcome } = useMailedLink(readInvitation);
  return (
    <Page title={TITLE} width="narrow">
      <LiveView live={outcome}>
        {(invitation) => (invitation ? <JoinForm code={code} {...invitation} /> : <DeadLink />)}
      </LiveView>
    </Page>
  );
}
