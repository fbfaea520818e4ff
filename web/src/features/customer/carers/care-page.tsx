import type { CareInvitation } from '@cobijo/domain/people/carers/records';
import { isDeceased, isOpenInvitation } from '@cobijo/domain/people/carers/rules';
import { hasLogin } from '@cobijo/domain/people/members/care';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay, formatInstant } from '@cobijo/domain/shared/calendar/format';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { HeartHandshake, KeyRound } from 'lucide-react';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useCarer, useMember } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { ContactEmailDialog, EndCareDialog, InviteDialog } from './care-dialogs';
import styles from './people.module.css';

type Open = (dialog: 'carer' | 'login' | 'contact' | 'end') => void;

function InvitationNotice({ invitation }: { invitation: CareInvitation }) {
  const { kind, email, validUntil } = invitation;
  const [isOpen] = useState(() => isOpenInvitation(invitation, new Date().toISOString()));
  const { run, isRunning, refusal } = useAction(() => callOperation('withdrawCareInvitation', {}));
  return (
    <Notice
      tone={isOpen ? 'info' : 'warning'}
      title={isOpen ? 'Falta que acepte la invitación' : 'La invitación venció'}
      action={
        <Button variant="secondary" size="sm" busy={isRunning} onClick={() => run()}>
          Anular la invitación
        </Button>
      }
    >
      <p>
        Escribimos a <strong className={styles.address}>{email}</strong> para que{' '}
        {kind === 'login' ? 'cree su propio acceso' : 'administre esta póliza'}. El enlace{' '}
        {isOpen ? 'vence' : 'venció'} el {formatInstant(validUntil)}.
      </p>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Notice>
  );
}

function HolderView({ holder: { carer }, open }: { holder: Member; open: Open }) {
  if (!carer) {
    return (
      <Card title="Solo usted" icon={HeartHandshake}>
        <Muted>
          Puede invitar a alguien de confianza para que pague, descargue sus documentos y denuncie
          un siniestro por usted, desde su propia cuenta. Puede quitarle el acceso cuando quiera.
        </Muted>
        <Button onClick={() => open('carer')}>Invitar a alguien</Button>
      </Card>
    );
  }
  return (
    <Card title={`Usted y ${fullName(carer)}`} icon={HeartHandshake}>
      <DescriptionList
        items={[
          { term: 'Correo', value: carer.email },
          { term: 'Teléfono', value: formatPhone(carer.phone) },
          { term: 'Desde', value: formatDay(carer.since) },
        ]}
      />
      <Cluster>
        <Button variant="secondary" onClick={() => open('end')}>
          Quitarle el acceso
        </Button>
        <Button variant="ghost" onClick={() => open('carer')}>
          Invitar a otra persona en su lugar
        </Button>
      </Cluster>
    </Card>
  );
}

function CarerView({ holder, open }: { holder: Member; open: Open }) {
  const { firstName, carer, contactEmail } = holder;
  const isAlone = !hasLogin(holder);
  return (
    <>
      <Card title={isAlone ? 'Solo usted' : `Usted y ${firstName}`} icon={HeartHandshake}>
        <Muted>
          {carer && `La administra desde el ${formatDay(carer.since)}. `}
          {isAlone
            ? `${firstName} no tiene acceso propio.`
            : `${firstName} ingresa con su propio correo, y decide quién más tiene acceso.`}
        </Muted>
        <Cluster>
          {isAlone && (
            <Button variant="secondary" onClick={() => open('carer')}>
              Pasarla a otra persona
            </Button>
          )}
          <Button variant="ghost" onClick={() => open('end')}>
            Dejar de administrarla
          </Button>
        </Cluster>
      </Card>
      {isAlone && !isDeceased(holder) && (
        <Card title={`Si ${firstName} usa correo`} icon={KeyRound} tone="soft">
          <Muted className={styles.address}>
            {contactEmail
              ? `Ya recibe una copia de los avisos en ${contactEmail}. También puede tener su propia cuenta.`
              : 'Puede tener su propia cuenta, o solo recibir una copia de los avisos.'}
          </Muted>
          <Cluster>
            <Button variant="secondary" onClick={() => open('login')}>
              Darle su propio acceso
            </Button>
            <Button variant="ghost" onClick={() => open('contact')}>
              {contactEmail ? 'Cambiar el correo de los avisos' : 'Enviarle los avisos'}
            </Button>
          </Cluster>
        </Card>
      )}
    </>
  );
}

const TITLE = 'Quién administra esta póliza';

export function CarePage() {
  const holder = useMember();
  const isOwn = useCarer() === null;
  const [dialog, open] = useState<Parameters<Open>[0] | null>(null);
  const decides = isOwn || !hasLogin(holder);
  const path = decides ? collections.careInvitations.doc(holder.id) : null;
  const invitation = dataOf(useLiveRecord(path));
  const close = () => open(null);
  return (
    <Page title={TITLE}>
      <PageHeading title={TITLE} />
      {invitation && <InvitationNotice key={invitation.validUntil} invitation={invitation} />}
      {isOwn ? (
        <HolderView holder={holder} open={open} />
      ) : (
        <CarerView holder={holder} open={open} />
      )}
      {(dialog === 'carer' || dialog === 'login') && <InviteDialog kind={dialog} onClose={close} />}
      {dialog === 'contact' && <ContactEmailDialog onClose={close} />}
      {dialog === 'end' && holder.carer && <EndCareDialog carer={holder.carer} onClose={close} />}
    </Page>
  );
}
