import { UserCog } from 'lucide-react';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

const TeamPage = lazyScreen(() => import('./team-page'), 'TeamPage');

export const teamSection: StaffSection = {
  label: 'Equipo',
  icon: UserCog,
  permission: 'team.manage',
  routes: [{ path: paths.adminTeam, element: <TeamPage /> }],
};
