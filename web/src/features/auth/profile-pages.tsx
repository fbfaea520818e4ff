import { ArrowLeft } from 'lucide-react';
import { paths } from '@/lib/paths';
import { useCarer, useMember, useSession } from '@/lib/session/session';
import { LogoutButton } from '@/shared/session/logout-button';
import { Button } from '@/ui/button';
import { Page, PageHeading } from '@/ui/page';
import { ProfileForm } from './profile-form';
import { useGoBack } from './use-go-back';

/** Stands in for any customer screen until the data is complete, and then gives way by itself. */
export function CompleteDataPage() {
  const session = useSession();
  const member = session.status === 'signed-in' ? session.member : null;
  return (
    <Page title="Complete sus datos" actions={<LogoutButton />}>
      <PageHeading
        title="Complete sus datos"
        lead="Los necesitamos para emitir su póliza y sus certificados."
      />
      <ProfileForm member={member} submitLabel="Guardar y continuar" />
    </Page>
  );
}

export function ProfilePage() {
  const member = useMember();
  const isOwn = useCarer() === null;
  const title = isOwn ? 'Mis datos' : `Datos de ${member.firstName}`;
  const goBack = useGoBack(paths.account);
  const back = (
    <Button variant="ghost" size="sm" icon={ArrowLeft} onClick={goBack}>
      Volver
    </Button>
  );
  return (
    <Page title={title}>
      <PageHeading title={title} lead={isOwn && `Cuenta de ${member.email}`} back={back} />
      <ProfileForm member={member} submitLabel="Guardar cambios" onSaved={goBack} />
    </Page>
  );
}
