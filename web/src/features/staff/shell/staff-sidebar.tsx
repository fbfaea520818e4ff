import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { useLocation } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveCount } from '@/lib/live/use-live-count';
import { paths } from '@/lib/paths';
import { useLogout } from '@/shared/session/use-logout';
import {
  addressOfSection,
  sectionsIn,
  type StaffSection,
  type StaffSectionGroup,
} from '@/shared/staff/staff-section';
import { useActivity } from '@/shared/staff/use-activity';
import { Sidebar, SidebarCount, SidebarEntry, SidebarGroup } from '@/ui/sidebar';
import { QuickSearch } from './search/quick-search';

const WaitingCount = ({ query }: { query: QueryShape<unknown> }) => (
  <SidebarCount count={dataOf(useLiveCount(query, useActivity()))} meaning="por revisar" />
);

/** The section that an address belongs to: the one with the longest start in common. */
function sectionAt(pathname: string, sections: StaffSection[]) {
  const lengthOf = (section: StaffSection) => addressOfSection(section)?.length ?? 0;
  return sections
    .filter((section) => {
      const address = addressOfSection(section);
      return address && `${pathname}/`.startsWith(`${address}/`);
    })
    .sort((a, b) => lengthOf(b) - lengthOf(a))[0];
}

export function StaffSidebar({ groups }: { groups: StaffSectionGroup[] }) {
  const current = sectionAt(useLocation().pathname, sectionsIn(groups));
  const logout = useLogout();
  return (
    <Sidebar
      home={paths.admin}
      label="Administración"
      exitLabel="Salir"
      onExit={logout}
      tool={<QuickSearch />}
    >
      {groups.map(({ title, sections }) => (
        <SidebarGroup key={title} title={title}>
          {sections.map((section) => (
            <SidebarEntry
              key={section.label}
              to={addressOfSection(section)}
              icon={section.icon}
              isCurrent={section === current}
            >
              {section.label}
              {section.waiting && <WaitingCount query={section.waiting.query} />}
            </SidebarEntry>
          ))}
        </SidebarGroup>
      ))}
    </Sidebar>
  );
}
