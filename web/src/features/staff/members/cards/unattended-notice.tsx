import { carerSchemas } from '@cobijo/domain/people/carers/operations';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useMay } from '@/lib/session/use-may';
import { Permitted } from '@/shared/staff/permitted';
import { TextField } from '@/ui/form/fields';
import { Cluster } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { DialogButton } from '../actions/dialog-button';
import { EmailDialog } from '../actions/email-dialog';
import { ReasonDialog, type MemberDialogProps } from '../actions/reason-dialog';

function OfferCarerDialog({ member, email = '', onClose }: MemberDialogProps & { email?: string }) {
  const isOwner = useMay('emails.approve');
  return (
    <ReasonDialog
      title="Invitar a una persona a cargo"
      initialValues={{ memberId: member.id, email }}
      schema={carerSchemas.offerCarer()}
      submitLabel={isOwner ? 'Enviar la invitación' : 'Enviar a Dirección'}
      successMessage={
        isOwner ? 'Invitación enviada' : 'Enviado a Dirección. Todavía no invitamos a nadie'
      }
      onSubmit={(values) => callOperation('offerCarer', values)}
      onClose={onClose}
    >
      <Notice tone="warning" title="Compruebe antes que lo pide el titular o su representante">
        Quien acepte podrá ver sus datos de salud y dar de baja la póliza. En el motivo, cuente cómo
        lo comprobó.
      </Notice>
      <TextField name="email" label="Correo de esa persona" type="email" autoComplete="off" />
    </ReasonDialog>
  );
}

const DISMISSALS = { invitation: 'Anular la invitación', unattended: 'Dejarlo así' };

const DismissButton = ({ member, what }: { member: Member; what: keyof typeof DISMISSALS }) => (
  <DialogButton
    label={DISMISSALS[what]}
    variant="ghost"
    dialog={(close) => (
      <ReasonDialog
        title={DISMISSALS[what]}
        initialValues={{ memberId: member.id, what }}
        schema={carerSchemas.dismissCareCase()}
        submitLabel="Confirmar"
        successMessage="Listo"
        onSubmit={(values) => callOperation('dismissCareCase', values)}
        onClose={close}
      >
        <p>{member.firstName} sigue sin acceso propio y sin nadie a cargo.</p>
      </ReasonDialog>
    )}
  />
);

export function UnattendedNotice({ member }: { member: Member }) {
  const invitation = dataOf(useLiveRecord(collections.careInvitations.doc(member.id)));
  const isQueued = !!dataOf(useLiveRecord(collections.unattendedHolders.doc(member.id)));
  const proposed = invitation?.awaitsOwner ? invitation.email : undefined;
  const approves = useMay('emails.approve') && !!proposed;
  const actions = (
    <Cluster gap={2}>
      <DialogButton
        label={approves ? 'Aprobar la invitación' : 'Invitar a alguien'}
        dialog={(close) => <OfferCarerDialog member={member} email={proposed} onClose={close} />}
      />
      <DialogButton
        label="Darle su propio acceso"
        dialog={(close) => <EmailDialog member={member} onClose={close} />}
      />
      {invitation && <DismissButton member={member} what="invitation" />}
      {isQueued && <DismissButton member={member} what="unattended" />}
    </Cluster>
  );
  return (
    <Notice
      tone="warning"
      title="Nadie puede ingresar a esta cuenta"
      action={<Permitted to="members.edit">{actions}</Permitted>}
    >
      {!invitation &&
        'Llame al titular para saber si quiere su propio acceso o a otra persona a cargo.'}
      {proposed &&
        `Se propuso a ${proposed}, y falta que Dirección lo apruebe. El motivo está en el historial.`}
      {invitation &&
        !proposed &&
        `Invitamos a ${invitation.email}. El enlace vale hasta el ${formatInstant(invitation.validUntil)}.`}
    </Notice>
  );
}
