import { HandCoins } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const HeldPaymentsPage = lazyScreen(() => import('./held-payments-page'), 'HeldPaymentsPage');

export const heldPaymentsSection: StaffSection = {
  label: 'Pagos retenidos',
  icon: HandCoins,
  permission: 'money.manage',
  routes: [{ path: paths.adminHeld, element: <HeldPaymentsPage /> }],
  work: ['heldPayment', 'notice'],
};
