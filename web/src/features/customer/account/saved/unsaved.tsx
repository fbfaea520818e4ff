import { settings } from '@cobijo/domain/shared/settings';
import { QrCode, WifiOff } from 'lucide-react';
import { paths } from '@/lib/paths';
import { telephoneLink } from '@/lib/telephone-link';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Page, PageHeading } from '@/ui/page';
import { EmptyState, Loading } from '@/ui/states';
import { EmergencyCalls } from './emergency-calls';

const toCards = (
  <ButtonLink to={paths.memberCard} icon={QrCode}>
    Ver mi credencial
  </ButtonLink>
);

/** Any part of the account of which the device keeps nothing. */
export function Unsaved({ isOffline }: { isOffline: boolean }) {
  if (!isOffline)
    return (
      <Page title="Cargando">
        <Loading />
      </Page>
    );
  const { claimsPhone } = settings.insurer;
  return (
    <Page title="Sin conexión">
      <PageHeading title="Sin conexión" />
      <EmergencyCalls />
      <Card>
        <EmptyState title="Esta sección necesita internet" icon={WifiOff} action={toCards}>
          Va a aparecer apenas vuelva la conexión. Para avisar de un siniestro, puede llamar al{' '}
          <a href={telephoneLink(claimsPhone)}>{claimsPhone}</a>.
        </EmptyState>
      </Card>
    </Page>
  );
}
