import type { StaffRole } from '@cobijo/domain/people/staff/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { ReactNode } from 'react';
import { SessionContext, type Session } from '../session/session';
import { show } from './show';

/** Draws a component for someone on the team who holds these roles. */
export function showToStaff(
  component: ReactNode,
  staffRoles: StaffRole[],
  demoDay: Day | null = null,
) {
  const session: Session = {
    status: 'signed-in',
    role: 'admin',
    staffRoles,
    uid: 'staff',
    email: 'equipo@example.com',
    member: null,
    demoDay,
  };
  return show(<SessionContext value={session}>{component}</SessionContext>);
}
