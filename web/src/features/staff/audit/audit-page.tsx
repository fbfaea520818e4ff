import { queries } from '@cobijo/domain/registry/queries';
import { ScrollText } from 'lucide-react';
import { useLiveList } from '@/lib/live/use-live-list';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Card } from '@/ui/card';
import { LiveView } from '@/ui/live-view';
import { EmptyState } from '@/ui/states';
import { AuditFilters, useAuditFilter } from './audit-filters';
import { AuditList } from './audit-list';

/** An entry carries its member's name, and each actor is looked up once for the page. */
const ENTRIES_PER_PAGE = 20;

export function AuditPage() {
  const { filter } = useAuditFilter();
  const entries = useLiveList(queries.audit(filter), ENTRIES_PER_PAGE);
  return (
    <StaffScreen
      title="Auditoría"
      lead="Quién hizo qué, y por qué, de lo más nuevo a lo más antiguo. Nada de esto se puede editar."
    >
      <AuditFilters />
      <LiveView live={entries}>
        {(page) =>
          page.rows.length === 0 ? (
            <EmptyState title="No hay movimientos" icon={ScrollText}>
              Pruebe con otro día o con menos filtros.
            </EmptyState>
          ) : (
            <Card>
              <AuditList page={page} namesMember />
            </Card>
          )
        }
      </LiveView>
    </StaffScreen>
  );
}
