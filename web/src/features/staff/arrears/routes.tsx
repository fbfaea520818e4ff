import { Hourglass } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const ArrearsPage = lazyScreen(() => import('./arrears-page'), 'ArrearsPage');

export const arrearsSection: StaffSection = {
  label: 'Mora',
  icon: Hourglass,
  permission: 'members.read',
  routes: [{ path: paths.adminArrears, element: <ArrearsPage /> }],
};
