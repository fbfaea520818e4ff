import { Outlet } from 'react-router-dom';
import { sectionsIn, type StaffSectionGroup } from '@/shared/staff/staff-section';
import { SidebarLayout } from '@/ui/sidebar';
import { StaffSidebar } from './staff-sidebar';

/** Hands the sections on to the screen, because the home page counts what waits in each. */
export const StaffLayout = ({ groups }: { groups: StaffSectionGroup[] }) => (
  <SidebarLayout>
    <StaffSidebar groups={groups} />
    <Outlet context={sectionsIn(groups)} />
  </SidebarLayout>
);
