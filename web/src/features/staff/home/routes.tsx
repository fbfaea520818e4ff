import { House } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const StaffHomePage = lazyScreen(() => import('./staff-home-page'), 'StaffHomePage');

export const homeSection: StaffSection = {
  label: 'Inicio',
  icon: House,
  permission: 'members.read',
  routes: [{ path: paths.admin, element: <StaffHomePage /> }],
};
