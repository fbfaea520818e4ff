import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { useLocation } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveCount } from '@/lib/live/use-live-count';
import { paths } from '@/lib/paths';
import { useLogout } from '@/shared/session/use-logout';
import { SECTION_GROUPS, sectionAt } from '@/shared/staff/sections';
import { useActivity } from '@/shared/staff/use-activity';
import { Sidebar, SidebarCount, SidebarEntry, SidebarGroup } from '@/ui/sidebar';

const WaitingCount = ({ query }: { query: QueryShape<unknown> }) => (
  <SidebarCount count={dataOf(useLiveCount(query, useActivity()))} meaning="por revisar" />
);

export function StaffSidebar() {
  const current = sectionAt(useLocation().pathname);
  const logout = useLogout();
  return (
    <Sidebar home={paths.admin} label="Administración" exitLabel="Salir" onExit={logout}>
      {SECTION_GROUPS.map(({ title, sections }) => (
        <SidebarGroup key={title} title={title}>
          {sections.map(({ to, label, icon, attention }) => (
            <SidebarEntry key={label} to={to} icon={icon} isCurrent={label === current?.label}>
              {label}
              {attention && <WaitingCount query={attention.query} />}
            </SidebarEntry>
          ))}
        </SidebarGroup>
      ))}
    </Sidebar>
  );
}
