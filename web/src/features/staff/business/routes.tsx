import { ChartColumn } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const BusinessPage = lazyScreen(() => import('./business-page'), 'BusinessPage');

export const businessSection: StaffSection = {
  label: 'Negocio',
  icon: ChartColumn,
  permission: 'money.manage',
  routes: [{ path: paths.adminBusiness, element: <BusinessPage /> }],
};
