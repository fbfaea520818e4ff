import { CircleX, FolderLock, HeartHandshake, KeyRound, Undo2, UsersRound } from 'lucide-react';
import { paths } from '@/lib/paths';
import { useCarer } from '@/lib/session/session';
import { LinkList } from '@/ui/link-list';
import { Page, PageHeading } from '@/ui/page';
import { AddressNotice } from './address-notice';
import { DetailsCard } from './details-card';
import { VerifyReminder } from './verify-reminder';

const LINKS = [
  { to: paths.care, title: 'Quién administra esta póliza', icon: HeartHandshake },
  { to: paths.people, title: 'Personas a mi cargo', icon: UsersRound },
  { to: paths.ownRequests, title: 'Privacidad y solicitudes', icon: FolderLock },
  { to: paths.withdrawal, title: 'Botón de Arrepentimiento', icon: Undo2 },
  { to: paths.cancellation, title: 'Botón de Baja de Servicio', icon: CircleX },
];

const SIGN_IN = { to: paths.signInDetails, title: 'Correo y contraseña', icon: KeyRound };

/** What belongs to a login shows only in its owner's account. */
export function ProfileSectionPage() {
  const isOwn = useCarer() === null;
  return (
    <Page title="Perfil">
      <PageHeading title="Perfil" />
      <AddressNotice />
      <DetailsCard />
      <LinkList links={[isOwn && SIGN_IN, ...LINKS]} />
      {isOwn && <VerifyReminder />}
    </Page>
  );
}
