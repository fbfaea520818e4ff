import { PHARMACY_DISCOUNT_PERCENT } from '@cobijo/domain/catalogue/policy';
import { HeartPulse, Pill, QrCode, Stethoscope } from 'lucide-react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useWhose } from '@/ui/account-owner';
import { NEW_TAB } from '@/ui/button';
import styles from './home.module.css';

interface ActionLinksProps {
  hasFamily: boolean;
  openClaims?: number;
  /** The provider's address, when Médico leads straight there. */
  consultation?: string | false;
  /** Why the doctor or the discount cannot be used today. It replaces what the action promises. */
  caveats?: { doctor?: string; pharmacy?: string };
}

export function ActionLinks({
  hasFamily,
  openClaims = 0,
  consultation,
  caveats,
}: ActionLinksProps) {
  const whose = useWhose();
  const actions = [
    {
      icon: Stethoscope,
      title: 'Médico',
      text:
        caveats?.doctor ??
        (hasFamily
          ? whose('Para usted o su familia', 'Para la familia de')
          : 'Consulta por videollamada'),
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
      text: caveats?.pharmacy ?? `${PHARMACY_DISCOUNT_PERCENT}% de descuento`,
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
