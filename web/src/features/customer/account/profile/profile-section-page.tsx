import { CircleX, FolderLock, KeyRound, Undo2 } from 'lucide-react';
import { paths } from '@/lib/paths';
import { LinkList } from '@/ui/link-list';
import { Page, PageHeading } from '@/ui/page';
import { AddressNotice } from './address-notice';
import { DetailsCard } from './details-card';
import { VerifyReminder } from './verify-reminder';

const LINKS = [
  { to: paths.signInDetails, title: 'Correo y contraseña', icon: KeyRound },
  { to: paths.ownRequests, title: 'Privacidad y solicitudes', icon: FolderLock },
  { to: paths.withdrawal, title: 'Botón de Arrepentimiento', icon: Undo2 },
  { to: paths.cancellation, title: 'Botón de Baja de Servicio', icon: CircleX },
];

export const ProfileSectionPage = () => (
  <Page title="Perfil">
    <PageHeading title="Perfil" />
    <AddressNotice />
    <DetailsCard />
    <LinkList links={LINKS} />
    <VerifyReminder />
  </Page>
);
