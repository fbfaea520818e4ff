import { Users } from 'lucide-react';
import type { ComponentType } from 'react';
import { paths, routePatterns } from '@/lib/paths';
import type { StaffSection } from '@/shared/staff/staff-section';

/** Its screens also show other features, so they are put together in `app/composed-screens`. */
export const membersSection = (
  MembersScreen: ComponentType,
  MemberScreen: ComponentType,
): StaffSection => ({
  label: 'Usuarios',
  icon: Users,
  permission: 'members.read',
  routes: [
    { path: paths.adminUsers, element: <MembersScreen /> },
    { path: routePatterns.adminMember, element: <MemberScreen /> },
  ],
});
