import { Banknote } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const PayoutsPage = lazyScreen(() => import('./payouts-page'), 'PayoutsPage');

export const payoutsSection: StaffSection = {
  label: 'Egresos',
  icon: Banknote,
  permission: 'money.manage',
  routes: [{ path: paths.adminPayouts, element: <PayoutsPage /> }],
  work: ['payout', 'overpayment'],
};
