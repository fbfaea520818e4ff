import { BookOpen } from 'lucide-react';
import type { ComponentType } from 'react';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

/** Its screen also shows the insurer's month, so it is put together in `app/composed-screens`. */
export const accountingSection = (AccountingScreen: ComponentType): StaffSection => ({
  label: 'Contabilidad',
  icon: BookOpen,
  permission: 'money.manage',
  routes: [{ path: paths.adminAccounting, element: <AccountingScreen /> }],
});
