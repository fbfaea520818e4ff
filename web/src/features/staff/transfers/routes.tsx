import { ArrowLeftRight } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const TransfersPage = lazyScreen(() => import('./transfers-page'), 'TransfersPage');

export const transfersSection: StaffSection = {
  label: 'Transferencias',
  icon: ArrowLeftRight,
  permission: 'money.manage',
  routes: [{ path: paths.adminTransfers, element: <TransfersPage /> }],
  work: ['transfer'],
};
