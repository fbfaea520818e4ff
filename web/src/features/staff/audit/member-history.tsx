import { queries } from '@cobijo/domain/registry/queries';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { Permitted } from '@/shared/staff/permitted';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { LiveView } from '@/ui/live-view';
import { AuditList } from './audit-list';

const ENTRIES_PER_PAGE = 12;

export function MemberHistory({ memberId }: { memberId: string }) {
  const entries = useLiveList(queries.audit({ memberId }), ENTRIES_PER_PAGE);
  return (
    <Card
      title="Historial"
      action={
        <Permitted to="audit.read">
          <ButtonLink to={`${paths.adminAudit}?titular=${memberId}`} variant="ghost" size="sm">
            Ver en auditoría
          </ButtonLink>
        </Permitted>
      }
    >
      <LiveView live={entries}>{(page) => <AuditList page={page} namesMember={false} />}</LiveView>
    </Card>
  );
}
