import { Outlet } from 'react-router-dom';
import { SidebarLayout } from '@/ui/sidebar';
import { AdminSidebar } from './staff-sidebar';

export const AdminLayout = () => (
  <SidebarLayout>
    <AdminSidebar />
    <Outlet />
  </SidebarLayout>
);
