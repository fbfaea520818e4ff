import { carerSchemas } from '@cobijo/domain/people/carers/operations';
import { hasLogin } from '@cobijo/domain/people/members/care';
import { fullName, type Carer, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay, formatInstant } from '@cobijo/domain/shared/calendar/format';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { Link } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useMay } from '@/lib/session/use-may';
import { Permitted } from '@/shared/staff/permitted';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { TextField } from '@/ui/form/fields';
import { Cluster } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { DialogButton } from '../actions/dialog-button';
import { EmailDialog } from '../actions/email-dialog';
import { ReasonDialog, type MemberDialogProps } from '../actions/reason-dialog';

function HolderLink({ id }: { id: string }) {
  const holder = dataOf(useLiveRecord(collections.members.doc(id)));
  return holder && <Link to={paths.adminMember(id)}>{fullName(holder)}</Link>;
}

const RemoveCarerDialog = ({ member, carer, onClose }: MemberDialogProps & { carer: Carer }) => (
  <ReasonDialog
    title={`Quitar a ${fullName(carer)}`}
    initialValues={{ memberId: member.id, carerId: carer.id }}
    schema={carerSchemas.removeCarer()}
    submitLabel="Quitar el acceso"
    isDestructive
    successMessage="Acceso quitado"
    onSubmit={(values) => callOperation('removeCarer', values)}
    onClose={onClose}
  >
    <p>
      Pierde el acceso en este momento, y se detiene el débito automático si lo activó. Le avisamos,
      sin decirle el motivo.
      {!hasLogin(member) && ` ${member.firstName} se queda sin nadie que pueda ingresar.`}
    </p>
    {member.contactEmail && (
      <p>
        Los avisos siguen llegando a {member.contactEmail}. Pregunte si ese correo es de{' '}
        {member.firstName}, y si no, quítelo también.
      </p>
    )}
  </ReasonDialog>
);

const RemoveContactButton = ({ member, email }: { member: Member; email: string }) => (
  <Permitted to="members.edit">
    <DialogButton
      label="Quitar"
      aria-label="Quitar la copia de los avisos"
      variant="ghost"
      dialog={(close) => (
        <ReasonDialog
          title="Quitar la copia de los avisos"
          initialValues={{ memberId: member.id, email }}
          schema={carerSchemas.removeContactEmail()}
          submitLabel="Quitar el correo"
          successMessage="Correo quitado"
          onSubmit={(values) => callOperation('removeContactEmail', values)}
          onClose={close}
        >
          <p>Dejamos de escribir a {email} por esta póliza.</p>
        </ReasonDialog>
      )}
    />
  </Permitted>
);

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

function Unattended({ member }: { member: Member }) {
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

/** Who else opens this account, and whose accounts this member opens. Nothing for most members. */
export function CareCard({ member }: { member: Member }) {
  const { carer, caresFor = [], contactEmail } = member;
  const isUnattended = !carer && !hasLogin(member);
  if (!carer && !isUnattended && caresFor.length === 0) return null;
  const removal = carer && (
    <Permitted to="members.edit">
      <DialogButton
        label="Quitar"
        aria-label={`Quitar a ${fullName(carer)}`}
        variant="ghost"
        dialog={(close) => <RemoveCarerDialog member={member} carer={carer} onClose={close} />}
      />
    </Permitted>
  );
  const items = [
    ...(carer
      ? [
          {
            term: 'La administra',
            value: <Link to={paths.adminMember(carer.id)}>{fullName(carer)}</Link>,
            action: removal,
          },
          { term: 'Su contacto', value: `${formatPhone(carer.phone)} · ${carer.email}` },
          { term: 'Desde', value: formatDay(carer.since) },
        ]
      : []),
    ...(contactEmail
      ? [
          {
            term: 'Copia de los avisos',
            value: contactEmail,
            action: <RemoveContactButton member={member} email={contactEmail} />,
          },
        ]
      : []),
    ...(caresFor.length > 0
      ? [
          {
            term: 'Administra las pólizas de',
            value: (
              <Cluster>
                {caresFor.map((id) => (
                  <HolderLink key={id} id={id} />
                ))}
              </Cluster>
            ),
          },
        ]
      : []),
  ];
  return (
    <Card title="Personas a cargo">
      {isUnattended && <Unattended member={member} />}
      {items.length > 0 && <DescriptionList items={items} />}
    </Card>
  );
}
