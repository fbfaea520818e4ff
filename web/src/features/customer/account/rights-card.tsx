import { KIND_NAMES } from '@cobijo/domain/rights/requests/wording';
import { CircleX, FolderLock, KeyRound, Undo2 } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useUnconfirmedRequests } from '@/shared/rights/use-unconfirmed-requests';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import styles from './account.module.css';

const LINKS = [
  { to: paths.signInDetails, label: 'Correo y contraseña', icon: KeyRound },
  { to: paths.ownRequests, label: 'Privacidad y solicitudes', icon: FolderLock },
  { to: paths.withdrawal, label: 'Botón de Arrepentimiento', icon: Undo2 },
  { to: paths.cancellation, label: 'Botón de Baja de Servicio', icon: CircleX },
];

export const RightsCard = () => (
  <Card title="Gestiones">
    <Stack gap={2}>
      {LINKS.map(({ to, label, icon: Icon }) => (
        <Link key={to} to={to} className={styles.contact}>
          <Icon size={18} />
          {label}
        </Link>
      ))}
    </Stack>
  </Card>
);

export function UnconfirmedRequestNotice() {
  const [request] = useUnconfirmedRequests(useMember().id);
  if (!request) return null;
  const review = (
    <ButtonLink to={paths.ownRequests} variant="secondary" size="sm">
      Ver la solicitud
    </ButtonLink>
  );
  const title = `Hay una solicitud de ${KIND_NAMES[request.kind].toLowerCase()} sin confirmar`;
  return (
    <Notice tone="warning" title={title} action={review}>
      No tiene efecto hasta que usted la confirme. Si no la hizo, puede descartarla.
    </Notice>
  );
}
