import { carerSchemas } from '@cobijo/domain/people/carers/operations';
import { hasLogin } from '@cobijo/domain/people/members/care';
import { fullName, type Carer, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { Link } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { Permitted } from '@/shared/staff/permitted';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster } from '@/ui/layout';
import { DialogButton } from '../actions/dialog-button';
import { ReasonDialog, type MemberDialogProps } from '../actions/reason-dialog';
import { UnattendedNotice } from './unattended-notice';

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
      {isUnattended && <UnattendedNotice member={member} />}
      {items.length > 0 && <DescriptionList items={items} />}
    </Card>
  );
}
