import { ownAddressOf } from '@cobijo/domain/people/members/care';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { fullName } from '@cobijo/domain/people/members/records';
import { Pencil } from 'lucide-react';
import { paths } from '@/lib/paths';
import { useCarer, useMember } from '@/lib/session/session';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';

export function DetailsCard() {
  const member = useMember();
  return (
    <Card
      title={useCarer() ? `Datos de ${member.firstName}` : 'Mis datos'}
      action={
        <ButtonLink
          to={paths.profile}
          variant="ghost"
          size="sm"
          icon={Pencil}
          aria-label="Editar mis datos"
        >
          Editar
        </ButtonLink>
      }
    >
      <DescriptionList
        items={[
          { term: 'Nombre', value: fullName(member) },
          { term: 'CUIL', value: formatCuil(member.cuil) },
          { term: 'Fecha de nacimiento', value: formatDay(member.birthDate) },
          { term: 'Correo', value: ownAddressOf(member) || 'No tiene' },
        ]}
      />
    </Card>
  );
}
