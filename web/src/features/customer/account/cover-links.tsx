import { familyClosure } from '@cobijo/domain/cover/family/admission';
import { currentRelatives } from '@cobijo/domain/cover/family/family-cover';
import { ChevronRight, ShieldCheck, UsersRound } from 'lucide-react';
import { Link } from 'react-router-dom';
import { counted } from '@/lib/counted';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Columns } from '@/ui/layout';
import styles from './cover-links.module.css';

export function CoverLinks() {
  const member = useMember();
  const today = useToday();
  const relatives = currentRelatives(member, today);
  const invitation = familyClosure(member, today)
    ? 'Sin familiares en el plan'
    : 'Sume a su pareja o a sus hijos';
  const pending = relatives.filter(({ status }) => status === 'pending').length;
  const summary = [
    relatives.length > pending && counted(relatives.length - pending, 'familiar', 'familiares'),
    pending > 0 && `${pending} en revisión`,
  ].filter(Boolean);
  const links = [
    { to: paths.cover, Icon: ShieldCheck, title: 'Qué me cubre hoy', text: 'Carencias y topes' },
    {
      to: paths.family,
      Icon: UsersRound,
      title: 'Mi grupo familiar',
      text: summary.join(' y ') || invitation,
    },
  ];
  return (
    <Columns as="ul" gap={3} className={styles.links}>
      {links.map(({ to, Icon, title, text }) => (
        <li key={to}>
          <Link to={to} className={styles.link}>
            <Icon size={24} />
            <span>
              <strong>{title}</strong> {text}
            </span>
            <ChevronRight size={20} />
          </Link>
        </li>
      ))}
    </Columns>
  );
}
