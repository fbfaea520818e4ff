import { PHARMACY_DISCOUNT_PERCENT } from '@cobijo/domain/catalogue/policy';
import { currentRelatives } from '@cobijo/domain/cover/family/family-cover';
import { stateOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import { HeartPulse, Pill, QrCode, Stethoscope } from 'lucide-react';
import { Link } from 'react-router-dom';
import { consultationLink, linkCarriesCode } from '@/lib/consultation-link';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { NEW_TAB } from '@/ui/button';
import styles from './home.module.css';

export function QuickActions() {
  const member = useMember();
  const today = useToday();
  const hasFamily = currentRelatives(member, today).length > 0;
  const openClaims = member.claims?.filter(({ isOpen }) => isOpen).length ?? 0;
  // With nobody to choose from and nothing to explain, the consultation itself opens.
  const consultation =
    !hasFamily &&
    isCovered(stateOn(member.membership, today)) &&
    (!!member.cardCode || !linkCarriesCode) &&
    consultationLink(member.cardCode);
  const actions = [
    {
      icon: Stethoscope,
      title: 'Médico',
      text: hasFamily ? 'Para usted o su familia' : 'Consulta por videollamada',
      link: consultation
        ? { to: consultation, reloadDocument: true, ...NEW_TAB }
        : { to: paths.doctor },
    },
    {
      icon: QrCode,
      title: 'Credencial',
      text: hasFamily ? 'Una para cada persona' : 'Para mostrar o compartir',
      link: { to: paths.memberCard },
    },
    {
      icon: Pill,
      title: 'Farmacia',
      text: `${PHARMACY_DISCOUNT_PERCENT}% de descuento`,
      link: { to: paths.pharmacy },
    },
    {
      icon: HeartPulse,
      title: 'Siniestro',
      text: openClaims > 0 ? `Tiene ${openClaims} en curso` : 'Avise y pida su pago',
      link: { to: paths.claims },
    },
  ];
  return (
    <nav aria-label="Usar mi plan" className={styles.actions}>
      {actions.map(({ icon: Icon, title, text, link }) => (
        <Link key={title} {...link}>
          <span className={styles.glyph}>
            <Icon size={22} />
          </span>
          <span>
            <strong>{title}</strong> {text}
          </span>
        </Link>
      ))}
    </nav>
  );
}
