import { standingOn } from '@cobijo/domain/membership/standing';
import { fullName } from '@cobijo/domain/people/members/records';
import { settings } from '@cobijo/domain/shared/settings';
import { QrCode } from 'lucide-react';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ButtonLink } from '@/ui/button';
import { PageHeading } from '@/ui/page';
import { hasPolicy } from './standings';

export function AccountHeading() {
  const member = useMember();
  const standing = standingOn(member.membership, useToday());
  // Whoever reads the account of someone who died is not that person.
  const hasDied = member.membership.term?.ending?.reason === 'death';
  return (
    <PageHeading
      title={hasDied ? `Cuenta de ${fullName(member)}` : `Hola, ${member.firstName}`}
      lead={
        hasDied
          ? 'Aquí puede consultar los pagos y los documentos de la póliza.'
          : `Le damos la bienvenida a su cuenta de ${settings.brand}.`
      }
      aside={
        hasPolicy(standing) && (
          <ButtonLink to={paths.memberCard} variant="secondary" icon={QrCode}>
            Mi credencial
          </ButtonLink>
        )
      }
    />
  );
}
