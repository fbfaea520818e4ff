import { MAY_EXPORT_MEMBERS } from '@cobijo/domain/billing/member-lists/operations';
import { FolderDown } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const ExportsPage = lazyScreen(() => import('./exports-page'), 'ExportsPage');

export const exportsSection: StaffSection = {
  label: 'Exportaciones',
  icon: FolderDown,
  // Whoever may export any table may export this one.
  permission: MAY_EXPORT_MEMBERS,
  routes: [{ path: paths.adminExports, element: <ExportsPage /> }],
};
