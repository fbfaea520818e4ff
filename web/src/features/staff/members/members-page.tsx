import { queries } from '@cobijo/domain/registry/queries';
import { SearchX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/counted';
import { dataOf } from '@/lib/live/live';
import { useLiveCount } from '@/lib/live/use-live-count';
import { useLiveList } from '@/lib/live/use-live-list';
import { ExportMembersButton } from '@/shared/staff/export-members-button';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { useActivity } from '@/shared/staff/use-activity';
import { TextButton } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { MemberFilters, useMemberFilter } from './list/member-filters';
import { MemberTable } from './list/member-table';
import { MemberTools } from './member-tools';

const MEMBERS_PER_PAGE = 20;

const NoMembers = ({ isFiltered }: { isFiltered: boolean }) =>
  isFiltered ? (
    <EmptyState title="Nadie coincide con la búsqueda" icon={SearchX}>
      De un nombre o un correo alcanza con el comienzo. El CUIL, el DNI y la póliza van completos, y
      el teléfono, con su código de área. A un familiar lo encuentra con «Buscar persona».
    </EmptyState>
  ) : (
    <EmptyState title="Todavía no hay usuarios" icon={Users}>
      Van a aparecer en esta lista apenas se registren.
    </EmptyState>
  );

export function MembersPage({ tools }: { tools: ReactNode }) {
  const { filter, address } = useMemberFilter();
  const members = useLiveList(queries.members(filter), MEMBERS_PER_PAGE);
  const count = dataOf(useLiveCount(queries.members(filter), useActivity()));
  const { terms, owingOn, ...chosen } = filter;
  return (
    <StaffScreen
      title="Usuarios"
      lead="Busque a un titular y abra su ficha para verla o corregirla."
      aside={<MemberTools>{tools}</MemberTools>}
    >
      <MemberFilters />
      <Cluster justify="between">
        <Cluster>
          <Muted small aria-live="polite">
            {count === undefined ? '\u00a0' : counted(count, 'titular', 'titulares')}
          </Muted>
          {address.isSet && <TextButton onClick={address.clear}>Quitar filtros</TextButton>}
        </Cluster>
        <ExportMembersButton
          filters={{ ...chosen, search: address.get('buscar'), isOwing: owingOn !== undefined }}
          count={count}
        />
      </Cluster>
      <LiveView live={members}>
        {(page) =>
          page.rows.length === 0 ? (
            <NoMembers isFiltered={address.isSet} />
          ) : (
            <>
              <MemberTable members={page.rows} />
              <Pager page={page} />
            </>
          )
        }
      </LiveView>
    </StaffScreen>
  );
}
