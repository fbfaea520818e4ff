import { isAtMostASlip, isSameIdentity } from '@cobijo/domain/people/members/identity';
import { hasOnlyCarerDetails } from '@cobijo/domain/people/members/care';
import { fullName } from '@cobijo/domain/people/members/records';
import type { ProposalOffer } from '@cobijo/domain/producers/proposals/records';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { planChoice } from '@/lib/browser-memory';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useSession } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import { usePrices } from '@/shared/billing/use-prices';
import { useLogout } from '@/shared/session/use-logout';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { PageHeading } from '@/ui/page';
import styles from './access-panel.module.css';
import { ChosenPlan } from './chosen-plan';
import { ClientInAccount } from './client-in-account';
import { ProposalForAnother } from './proposal-for-another';

interface SignedInProposalProps {
  token: string;
  offer: ProposalOffer;
  intro: ReactNode;
  onAccepted: () => void;
}

/** A proposal opened by someone who has a login: the client, their child, or the seller. */
export function SignedInProposal({ token, offer, intro, onAccepted }: SignedInProposalProps) {
  const { client, planId, producer } = offer;
  const session = useSession();
  const prices = usePrices();
  const { pathname, search } = useLocation();
  const logout = useLogout(pathname + search);
  const accept = useAction(async () => {
    await callOperation('acceptProposal', { token });
    planChoice.set({ planId, billing: 'monthly' });
    onAccepted();
  });
  const member = session.status === 'signed-in' ? session.member : null;
  const isTheirs = member !== null && isAtMostASlip(client, member);
  // A father and his son may differ in the birth date alone.
  const mayBeAnother = member !== null && !isSameIdentity(client, member);
  // Someone who has only ever signed up as a carer has already said whom it is for.
  const [isForAnother, setForAnother] = useState(() => mayBeAnother && hasOnlyCarerDetails(member));

  return (
    <div className={styles.panel}>
      <Stack gap={5}>
        <PageHeading title={`Propuesta para ${fullName(client)}`} />
        {member && intro}
        {mayBeAnother && !isForAnother && <ClientInAccount token={token} client={client} />}
      </Stack>
      <div className={styles.plan}>
        <ChosenPlan planId={planId} prices={prices} staysHere />
      </div>
      {member && isForAnother ? (
        <ProposalForAnother token={token} offer={offer} />
      ) : (
        <Card title={member ? `Está en la cuenta de ${fullName(member)}` : 'Está en otra cuenta'}>
          {!member && (
            <Muted>
              El cliente tiene que abrir este enlace en su propio teléfono, porque el consentimiento
              y la declaración jurada son solo suyos.
            </Muted>
          )}
          {mayBeAnother && (
            <>
              <Muted>
                Puede contratar para {client.firstName}: la póliza queda a su nombre, y usted la
                administra desde su propia cuenta.
              </Muted>
              <Button
                variant={isTheirs ? 'secondary' : 'primary'}
                onClick={() => setForAnother(true)}
              >
                Contratar para {client.firstName}
              </Button>
            </>
          )}
          {member && (
            <Muted>
              Si la acepta con esta cuenta, el plan es para {fullName(member)}, con los datos que la
              cuenta ya tiene.
              {producer &&
                producer.dni !== member.producer?.dni &&
                ` ${producer.name} pasa a ser su productor${member.producer ? `, en lugar de ${member.producer.name}` : ''}.`}
            </Muted>
          )}
          <Cluster>
            {member && (
              <Button
                variant={isTheirs ? 'primary' : 'secondary'}
                busy={accept.isRunning}
                onClick={accept.run}
              >
                Aceptar con esta cuenta
              </Button>
            )}
            <Button variant="ghost" onClick={logout}>
              Cerrar sesión
            </Button>
          </Cluster>
          {accept.refusal && (
            <Notice
              tone="danger"
              action={
                <ButtonLink to={paths.account} variant="secondary" size="sm">
                  Ir a mi cuenta
                </ButtonLink>
              }
            >
              {accept.refusal.message}
            </Notice>
          )}
        </Card>
      )}
    </div>
  );
}
