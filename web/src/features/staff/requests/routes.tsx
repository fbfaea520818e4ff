import { ClipboardList } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const RequestsPage = lazyScreen(() => import('./requests-page'), 'RequestsPage');

export const requestsSection: StaffSection = {
  label: 'Solicitudes',
  icon: ClipboardList,
  permission: ['requests.handle', 'money.manage'],
  routes: [{ path: paths.adminRequests, element: <RequestsPage /> }],
  work: ['request', 'refund'],
};
