import { KeyRound } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

export { SecondFactorGate } from './second-factor-gate';

const OwnAccessPage = lazyScreen(() => import('./own-access-page'), 'OwnAccessPage');

export const ownAccessSection: StaffSection = {
  label: 'Mi acceso',
  icon: KeyRound,
  permission: 'members.read',
  routes: [{ path: paths.adminOwnAccess, element: <OwnAccessPage /> }],
};
