import { ageOn } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { GENDER_NAMES, type Member } from '@cobijo/domain/people/members/records';
import { useToday } from '@/lib/use-today';
import { Permitted } from '@/shared/staff/permitted';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { DialogButton } from '../actions/dialog-button';
import { EmailDialog } from '../actions/email-dialog';
import { ProducerDialog } from '../actions/producer-dialog';
import { ProfileDialog } from '../actions/profile-dialog';
import { NO_VALUE } from '../options';

export function ProfileCard({ member }: { member: Member }) {
  const age = ageOn(member.birthDate, useToday());
  const home = [member.address, member.city, member.country].filter(Boolean).join(', ');
  return (
    <Card
      title="Datos"
      action={
        <Permitted to="members.edit">
          <DialogButton
            label="Corregir datos"
            dialog={(close) => <ProfileDialog member={member} onClose={close} />}
          />
        </Permitted>
      }
    >
      <DescriptionList
        layout="grid"
        items={[
          { term: 'CUIL', value: formatCuil(member.cuil) || NO_VALUE },
          { term: 'Nacimiento', value: `${formatDay(member.birthDate)} (${age}\u00a0años)` },
          { term: 'Género', value: GENDER_NAMES[member.gender] },
          { term: 'Teléfono', value: formatPhone(member.phone) || NO_VALUE },
          { term: 'Domicilio', value: home || NO_VALUE },
          { term: 'Referencia', value: member.referenceCode },
        ]}
      />
      <DescriptionList
        items={[
          {
            term: 'Correo de ingreso',
            value: member.email || 'No tiene acceso propio',
            action: (
              <Permitted to="members.edit">
                <DialogButton
                  label="Cambiar"
                  aria-label="Cambiar el correo"
                  variant="ghost"
                  dialog={(close) => <EmailDialog member={member} onClose={close} />}
                />
              </Permitted>
            ),
          },
          {
            term: 'Productor',
            value: member.producer?.name ?? 'Sin productor',
            action: (
              <Permitted to="producers.manage">
                <DialogButton
                  label="Cambiar"
                  aria-label="Cambiar el productor"
                  variant="ghost"
                  dialog={(close) => <ProducerDialog member={member} onClose={close} />}
                />
              </Permitted>
            ),
          },
        ]}
      />
    </Card>
  );
}
