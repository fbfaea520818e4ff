import type { ProposalOffer } from '@cobijo/domain/producers/proposals/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { planChoice } from '@/lib/browser-memory';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useSession } from '@/lib/session/session';
import { useMailedLink } from '@/lib/use-mailed-link';
import { ButtonLink, TextButton } from '@/ui/button';
import { FormDialog } from '@/ui/form/form-dialog';
import { LiveView, UnreadyView } from '@/ui/live-view';
import { MessagePanel } from '@/ui/message-panel';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { AccessPanel } from './access-panel';
import { prefillOf } from './proposal-prefill';
import { SignedInProposal } from './signed-in-proposal';
import { dropRegistration } from './registration-values';

const openProposal = (token: string) => callOperation('openProposal', { token });

const DeadLink = () => (
  <MessagePanel
    illustration="lost"
    title="Este enlace ya no sirve"
    action={<ButtonLink to={paths.payment}>Ya la acepté: seguir con mi compra</ButtonLink>}
  >
    La propuesta venció, fue retirada o ya se usó. Si todavía le interesa, pida otro enlace a quien
    se la envió.
  </MessagePanel>
);

const Declined = () => (
  <MessagePanel illustration="done" title="Borramos sus datos">
    No va a recibir más correos por esta propuesta.
  </MessagePanel>
);

function DeclineButton({ token, onDeclined }: { token: string; onDeclined: () => void }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <TextButton onClick={() => setOpen(true)}>No me interesa</TextButton>
      {isOpen && (
        <FormDialog
          title="Rechazar la propuesta"
          initialValues={{ token }}
          submitLabel="Borrar mis datos"
          isDestructive
          onSubmit={(values) => callOperation('declineProposal', values)}
          onSuccess={onDeclined}
          onClose={() => setOpen(false)}
        >
          <p>
            Borramos sus datos, y el enlace deja de servir. Quien se la envió va a ver solo su
            nombre, el plan y que no le interesa.
          </p>
        </FormDialog>
      )}
    </>
  );
}

interface VisitorProposalProps {
  token: string;
  offer: ProposalOffer;
  intro: ReactNode;
  onCreated: () => void;
}

function VisitorProposal({ token, offer, intro, onCreated }: VisitorProposalProps) {
  const [prefill] = useState(() => prefillOf(token, offer));
  // The form and the purchase both go by this device's pick, which may be an older one.
  useLayoutEffect(() => planChoice.set({ planId: offer.planId, billing: 'monthly' }), [offer]);
  const title = `${offer.client.firstName}, su propuesta está lista`;
  return <AccessPanel proposal={{ prefill, title, intro, onCreated }} />;
}

function Offer({ token, offer }: { token: string; offer: ProposalOffer }) {
  const session = useSession();
  const [answer, setAnswer] = useState<'accepted' | 'declined' | null>(null);
  const accept = () => setAnswer('accepted');
  function decline() {
    dropRegistration(prefillOf(token, offer));
    setAnswer('declined');
  }
  const intro = (
    <Notice
      title={
        offer.producer ? `Se la preparó ${offer.producer.name}` : 'Se la preparó nuestro equipo'
      }
      action={<DeclineButton token={token} onDeclined={decline} />}
    >
      {session.status === 'signed-out' && 'Revise los datos y corrija lo que haga falta. '}
      Quien la preparó ve en qué paso está, y nunca su declaración jurada. El plan se puede cambiar
      antes de pagar. El enlace sirve hasta el {formatDay(offer.validThrough)}.
    </Notice>
  );

  if (answer === 'declined') return <Declined />;
  if (session.status === 'signed-out')
    return <VisitorProposal token={token} offer={offer} intro={intro} onCreated={accept} />;
  if (session.status !== 'signed-in') return <UnreadyView state={session} />;
  if (answer === 'accepted') return <Navigate to={paths.register} replace />;
  return <SignedInProposal token={token} offer={offer} intro={intro} onAccepted={accept} />;
}

export function ProposalPage() {
  const { code, outcome } = useMailedLink(openProposal);
  return (
    <Page title="Su propuesta" width="wide">
      <LiveView live={outcome}>
        {(offer) => (offer ? <Offer key={code} token={code} offer={offer} /> : <DeadLink />)}
      </LiveView>
    </Page>
  );
}
