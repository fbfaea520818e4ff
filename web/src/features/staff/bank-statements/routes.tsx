import { Landmark } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const ReconciliationPage = lazyScreen(() => import('./reconciliation-page'), 'ReconciliationPage');

export const bankStatementsSection: StaffSection = {
  label: 'Conciliación',
  icon: Landmark,
  permission: 'money.manage',
  routes: [{ path: paths.adminReconciliation, element: <ReconciliationPage /> }],
};
