import type { Member } from '@cobijo/domain/people/members/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { ReactNode } from 'react';
import { SessionContext, type Session } from '../session/session';
import { show } from './show';

/** Draws a component for a signed-in member or their carer, on a day that is still to come. */
export function showToMember(component: ReactNode, member: Member, demoDay: Day, carer?: Member) {
  const { id: uid, email } = carer ?? member;
  const session: Session = {
    status: 'signed-in',
    role: 'customer',
    staffRoles: [],
    uid,
    email,
    member,
    carer,
    demoDay,
  };
  return show(<SessionContext value={session}>{component}</SessionContext>);
}
