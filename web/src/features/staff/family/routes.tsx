import { UsersRound } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const FamilyRequestsPage = lazyScreen(() => import('./family-requests-page'), 'FamilyRequestsPage');

export const familySection: StaffSection = {
  label: 'Familiares',
  icon: UsersRound,
  permission: 'health.review',
  routes: [{ path: paths.adminFamily, element: <FamilyRequestsPage /> }],
  work: ['family'],
};
