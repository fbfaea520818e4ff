import { queries } from '@cobijo/domain/registry/queries';
import type { WorkKindName } from '@cobijo/domain/registry/work';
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
import { useAudiences } from '@/shared/staff/use-audiences';
import { Sidebar, SidebarCount, SidebarEntry, SidebarGroup } from '@/ui/sidebar';
import { QuickSearch } from './search/quick-search';

function WaitingCount({ kinds }: { kinds: WorkKindName[] }) {
  const count = useLiveCount(queries.workOfKinds(useAudiences(kinds), kinds), useActivity());
  return <SidebarCount count={dataOf(count)} meaning="por revisar" />;
}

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
              {section.work && <WaitingCount kinds={section.work} />}
            </SidebarEntry>
          ))}
        </SidebarGroup>
      ))}
    </Sidebar>
  );
}
