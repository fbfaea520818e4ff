import { Outlet } from 'react-router-dom';
import { usePermissions } from '@/lib/session/use-may';
import type { StaffSectionGroup } from '@/shared/staff/staff-section';
import { SidebarLayout } from '@/ui/sidebar';
import { StaffSidebar } from './staff-sidebar';

export function StaffLayout({ groups }: { groups: StaffSectionGroup[] }) {
  const may = usePermissions();
  const theirs = groups
    .map((group) => ({ ...group, sections: group.sections.filter((each) => may(each.permission)) }))
    .filter(({ sections }) => sections.length > 0);
  return (
    <SidebarLayout>
      <StaffSidebar groups={theirs} />
      <Outlet />
    </SidebarLayout>
  );
}
