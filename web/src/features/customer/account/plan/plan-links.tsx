import { familyClosure } from '@cobijo/domain/cover/family/admission';
import { currentRelatives } from '@cobijo/domain/cover/family/family-cover';
import { standingOn } from '@cobijo/domain/membership/standing';
import { isRunning } from '@cobijo/domain/membership/states';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import {
  FileBadge,
  HeartPulse,
  QrCode,
  ShieldCheck,
  ShieldPlus,
  Stethoscope,
  UsersRound,
} from 'lucide-react';
import { counted } from '@/lib/counted';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useWhose } from '@/ui/account-owner';
import { LinkList } from '@/ui/link-list';
import { hasPolicy } from '../standings';

function describeFamily(member: Member, today: Day) {
  const relatives = currentRelatives(member, today);
  const pending = relatives.filter(({ status }) => status === 'pending').length;
  const summary = [
    relatives.length > pending && counted(relatives.length - pending, 'familiar', 'familiares'),
    pending > 0 && `${pending} en revisión`,
  ].filter(Boolean);
  if (summary.length > 0) return summary.join(' y ');
  return familyClosure(member, today)
    ? 'Sin familiares en el plan'
    : 'Sume a su pareja o a sus hijos';
}

export function PlanLinks() {
  const member = useMember();
  const whose = useWhose();
  const today = useToday();
  const standing = standingOn(member.membership, today);
  const isInsured = hasPolicy(standing);
  const { terms, claims = [] } = member;
  const open = claims.filter(({ isOpen }) => isOpen).length;
  // An event of days that were covered can still be reported, and their certificates downloaded.
  const wasEverInsured = terms.length > 0;
  const mayBuy =
    !isRunning(standing.state) && !standing.inReview && terms.at(-1)?.ending?.reason !== 'death';
  return (
    <LinkList
      links={[
        mayBuy && {
          to: paths.allPlans,
          icon: ShieldPlus,
          title: 'Ver los planes',
          text: 'Hoy no tiene uno vigente',
        },
        isInsured && {
          to: paths.cover,
          icon: ShieldCheck,
          title: 'Qué me cubre hoy',
          text: 'Lo que ya puede usar, y su póliza',
        },
        isInsured && {
          to: paths.family,
          icon: UsersRound,
          title: whose('Mi grupo familiar', 'Grupo familiar de'),
          text: describeFamily(member, today),
        },
        isInsured && {
          to: paths.doctor,
          icon: Stethoscope,
          title: 'Médico',
          text: 'Por videollamada o desde la app',
        },
        isInsured && {
          to: paths.memberCard,
          icon: QrCode,
          title: 'Credenciales',
          text: 'Una para cada persona asegurada',
        },
        wasEverInsured && {
          to: paths.certificates,
          icon: FileBadge,
          title: 'Certificados',
          text: 'Uno por cada mes con cobertura',
        },
        wasEverInsured && {
          to: paths.claims,
          icon: HeartPulse,
          title:
            claims.length === 0
              ? 'Denunciar un siniestro'
              : whose('Mis siniestros', 'Siniestros de'),
          text:
            claims.length === 0
              ? 'Una internación, una operación, una fractura o un diagnóstico'
              : `${open === 0 ? 'Ninguno' : open} en curso. También puede denunciar otro`,
        },
      ]}
    />
  );
}
