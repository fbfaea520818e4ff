import { ScrollText } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const AuditPage = lazyScreen(() => import('./audit-page'), 'AuditPage');

export const auditSection: StaffSection = {
  label: 'Auditoría',
  icon: ScrollText,
  permission: 'audit.read',
  routes: [{ path: paths.adminAudit, element: <AuditPage /> }],
};
