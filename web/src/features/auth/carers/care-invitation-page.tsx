import type { OpenedInvitation } from '@cobijo/domain/people/carers/operations';
import { CARE_INVITATION_DAYS } from '@cobijo/domain/people/carers/rules';
import { MIN_PASSWORD_LENGTH, password } from '@cobijo/domain/shared/schema/fields';
import { routeFor } from '@cobijo/domain/shared/site-routes';
import { useState } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { object, string } from 'yup';
import { callFor } from '@/lib/acting-for';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { takeOverAccount } from '@/lib/session/mailed-links';
import { useSession } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import { useMailedLink } from '@/lib/use-mailed-link';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { useLogout } from '@/shared/session/use-logout';
import { Button, ButtonLink, TextButton } from '@/ui/button';
import { Card } from '@/ui/card';
import { PasswordField, TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { LiveView, UnreadyView } from '@/ui/live-view';
import { MessagePanel } from '@/ui/message-panel';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { toast } from '@/ui/toast';
import { LoginForm } from '../login-form';
import { CarerRegistrationForm } from './carer-registration-form';

interface InvitationProps extends OpenedInvitation {
  code: string;
  onDead: () => void;
}

const readInvitation = (token: string) => callOperation('readCareInvitation', { token });

const DeadLink = () => (
  <MessagePanel
    illustration="lost"
    title="Esta invitación ya no sirve"
    action={<ButtonLink to={paths.account}>Ya la acepté: ingresar</ButtonLink>}
  >
    Ya se usó, fue anulada o pasaron sus {CARE_INVITATION_DAYS} días. Si todavía no tiene acceso,
    pídale otra a quien le envió esta.
  </MessagePanel>
);

const TAKE_OVER_SCHEMA = object({
  password: password(),
  carer: string().required('Elija una de las opciones'),
});

function TakeOver({ code, email, holderName, carerName, onDead }: InvitationProps) {
  const navigate = useNavigate();
  async function submit(values: { password: string; carer: string }) {
    if (!(await takeOverAccount(code, values.password, values.carer === 'stays'))) {
      onDead();
      return;
    }
    toast('Ya tiene su propio acceso', 'success');
    await navigate(paths.account, { replace: true });
  }
  return (
    <>
      <PageHeading
        title="Cree su propio acceso"
        lead={`Es para la póliza de ${holderName}. Su cobertura no cambia.`}
      />
      <Card>
        <Form
          initialValues={{ email, password: '', carer: carerName ? '' : 'leaves' }}
          schema={TAKE_OVER_SCHEMA}
          onSubmit={submit}
        >
          <TextField {...EMAIL_INPUT} autoComplete="username" readOnly />
          <PasswordField
            name="password"
            label="Contraseña"
            autoComplete="new-password"
            hint={`Al menos ${MIN_PASSWORD_LENGTH} caracteres`}
          />
          {carerName && (
            <RadioCardsField
              name="carer"
              label={`¿${carerName} sigue administrando su póliza?`}
              options={[
                { value: 'stays', label: 'Sí, los dos tenemos acceso' },
                {
                  value: 'leaves',
                  label: 'No, solo yo',
                  description: 'Si la paga por débito automático, lo detenemos.',
                },
              ]}
            />
          )}
          <FormError />
          <SubmitButton block>Crear mi acceso</SubmitButton>
        </Form>
      </Card>
    </>
  );
}

function SignInOrRegister({ email }: { email: string }) {
  const [isNew, setNew] = useState(false);
  if (isNew) {
    return (
      <>
        <p>
          ¿Ya tiene una cuenta? <TextButton onClick={() => setNew(false)}>Inicie sesión</TextButton>
        </p>
        <CarerRegistrationForm
          invited={email}
          nextStep="Después podrá aceptar la invitación."
          onNeedsLogin={() => setNew(false)}
        />
      </>
    );
  }
  return (
    <Card title="Ingrese para aceptar">
      <LoginForm
        email={email}
        alternative={
          <>
            ¿No tiene cuenta? <TextButton onClick={() => setNew(true)}>Cree una</TextButton>
          </>
        }
      />
    </Card>
  );
}

function Acceptance({ code, email, onDead }: InvitationProps) {
  const session = useSession();
  const { pathname, search } = useLocation();
  const logout = useLogout(pathname + search);
  const [holderId, setHolderId] = useState<string>();
  const { run, isRunning, refusal } = useAction(async () => {
    const accepted = await callFor(undefined, () => callOperation('acceptCare', { token: code }));
    if (accepted) setHolderId(accepted.holderId);
    else onDead();
  });
  if (session.status === 'signed-out') return <SignInOrRegister email={email} />;
  if (session.status !== 'signed-in') return <UnreadyView state={session} />;
  if (session.email !== email) {
    return (
      <Notice
        tone="warning"
        title="La invitación es para otro correo"
        action={<Button onClick={logout}>Cerrar sesión</Button>}
      >
        Se envió a {email}, y usted ingresó con {session.email}.
      </Notice>
    );
  }
  // The session opens a holder only once the user's own record lists them.
  if (holderId && (session.carer ?? session.member)?.caresFor?.includes(holderId))
    return <Navigate to={routeFor(holderId, paths.account)} replace />;
  return (
    <>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      <Button size="lg" block busy={isRunning || !!holderId} onClick={() => run()}>
        Aceptar la invitación
      </Button>
    </>
  );
}

const BecomeCarer = (props: InvitationProps) => (
  <>
    <PageHeading
      title={`Administrar la póliza de ${props.holderName}`}
      lead="Podrá pagarla, descargar sus documentos, denunciar siniestros y recibir sus avisos. No necesita un plan propio, y puede dejar de hacerlo cuando quiera."
    />
    <Acceptance {...props} />
  </>
);

export function CareInvitationPage() {
  const { code, outcome } = useMailedLink(readInvitation);
  const [isDead, setDead] = useState(false);
  return (
    <Page title="Invitación" width="narrow">
      <LiveView live={outcome}>
        {(invitation) => {
          if (!invitation || isDead) return <DeadLink />;
          const Answer = invitation.kind === 'login' ? TakeOver : BecomeCarer;
          return <Answer code={code} {...invitation} onDead={() => setDead(true)} />;
        }}
      </LiveView>
    </Page>
  );
}
