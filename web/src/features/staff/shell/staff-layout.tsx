import { Outlet } from 'react-router-dom';
import { usePermissions } from '@/lib/session/use-may';
import { sectionsIn, type StaffSectionGroup } from '@/shared/staff/staff-section';
import { SidebarLayout } from '@/ui/sidebar';
import { StaffSidebar } from './staff-sidebar';

/** Hands this person's sections on to the screen, because the home page counts what waits in each. */
export function StaffLayout({ groups }: { groups: StaffSectionGroup[] }) {
  const may = usePermissions();
  const theirs = groups
    .map((group) => ({ ...group, sections: group.sections.filter((each) => may(each.permission)) }))
    .filter(({ sections }) => sections.length > 0);
  return (
    <SidebarLayout>
      <StaffSidebar groups={theirs} />
      <Outlet context={sectionsIn(theirs)} />
    </SidebarLayout>
  );
}
