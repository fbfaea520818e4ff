import { routeFor } from '@cobijo/domain/shared/site-routes';
import { useState } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { callFor } from '@/lib/acting-for';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useSession } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import { useLogout } from '@/shared/session/use-logout';
import { Button, TextButton } from '@/ui/button';
import { Card } from '@/ui/card';
import { UnreadyView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { PageHeading } from '@/ui/page';
import { LoginForm } from '../login-form';
import { CarerRegistrationForm } from './carer-registration-form';
import type { InvitationProps } from './invitation-props';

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

export const BecomeCarer = (props: InvitationProps) => (
  <>
    <PageHeading
      title={`Administrar la póliza de ${props.holderName}`}
      lead="Podrá pagarla, descargar sus documentos, denunciar siniestros y recibir sus avisos. No necesita un plan propio, y puede dejar de hacerlo cuando quiera."
    />
    <Acceptance {...props} />
  </>
);
