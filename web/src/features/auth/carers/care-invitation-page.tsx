import { CARE_INVITATION_DAYS } from '@cobijo/domain/people/carers/rules';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useMailedLink } from '@/lib/use-mailed-link';
import { ButtonLink } from '@/ui/button';
import { LiveView } from '@/ui/live-view';
import { MessagePanel } from '@/ui/message-panel';
import { Page } from '@/ui/page';
import { TakeOver } from './take-over';
import { BecomeCarer } from './become-carer';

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
