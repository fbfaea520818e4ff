import { collections } from '@cobijo/domain/registry/collections';
import { Outlet } from 'react-router-dom';
import { dataOf, type Unready } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useSession } from '@/lib/session/session';
import { UnreadyView } from '@/ui/live-view';
import { LogoutButton } from '@/shared/session/logout-button';
import { Page } from '@/ui/page';
import { SidebarLayout } from '@/ui/sidebar';
import { NoAccess } from './no-access';
import { PortalSidebar } from './portal-sidebar';
import { SuspendedPay } from './suspended-pay';

/** Follows the role live, so a suspension takes every row off the screen at once. */
export function PortalLayout() {
  const session = useSession();
  const uid = session.status === 'signed-in' ? session.uid : null;
  const record = useLiveRecord(uid && collections.producers.doc(uid));
  const grant = useLiveRecord(uid && collections.roles.doc(uid));
  const unready = [record, grant].find((live): live is Unready => live.status !== 'ready');
  const producer = dataOf(record) ?? null;

  if (producer?.status === 'approved' && dataOf(grant)?.role === 'producer') {
    return (
      <SidebarLayout>
        <PortalSidebar producerId={producer.id} />
        <Outlet context={producer} />
      </SidebarLayout>
    );
  }
  const isSuspended = producer?.status === 'suspended';
  return (
    <Page
      title="Portal de productores"
      width={isSuspended ? 'wide' : 'narrow'}
      actions={<LogoutButton />}
    >
      {unready ? <UnreadyView state={unready} /> : <NoAccess producer={producer} />}
      {isSuspended && <SuspendedPay producer={producer} />}
    </Page>
  );
}
