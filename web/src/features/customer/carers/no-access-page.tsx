import { settings } from '@cobijo/domain/shared/settings';
import { routeFor } from '@cobijo/domain/shared/site-routes';
import { paths } from '@/lib/paths';
import { LogoutButton } from '@/shared/session/logout-button';
import { ButtonLink } from '@/ui/button';
import { MessagePanel } from '@/ui/message-panel';
import { Page } from '@/ui/page';

/** In place of the user's own account, where they could pay for the wrong person unawares. */
export const NoAccessPage = ({ uid }: { uid: string }) => (
  <Page title="Sin acceso" width="narrow" actions={<LogoutButton />}>
    <MessagePanel
      illustration="lost"
      title="No tiene acceso a esa póliza"
      action={
        <ButtonLink to={routeFor(uid, paths.account)} replace>
          Ir a mi cuenta
        </ButtonLink>
      }
    >
      Ya no la administra, o el enlace era para otra cuenta. Si cree que es un error, escriba a{' '}
      {settings.emails.support}.
    </MessagePanel>
  </Page>
);
