import { Outlet } from 'react-router-dom';
import { SidebarLayout } from '@/ui/sidebar';
import { StaffSidebar } from './staff-sidebar';

export const StaffLayout = () => (
  <SidebarLayout>
    <StaffSidebar />
    <Outlet />
  </SidebarLayout>
);
