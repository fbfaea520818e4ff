import type { SessionEnd } from '@cobijo/domain/people/auth/records';
import type { Member } from '@cobijo/domain/people/members/records';
import type { StaffRole } from '@cobijo/domain/people/staff/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { createContext, useContext } from 'react';
import type { AccountRole } from '../browser-memory';
import type { Unready } from '../live/live';

interface SignedIn {
  status: 'signed-in';
  uid: string;
  email: string;
  /** Their area of the app: `admin` for all staff. */
  role: AccountRole;
  /** Ask `useMay` instead of looking for a role here. */
  staffRoles: readonly StaffRole[];
  /** The team requires a second factor, whether or not this session has given one. */
  needsSecondFactor?: boolean;
  /** Null for staff, and for someone who has yet to finish registering. */
  member: Member | null;
  /** The demo clock's day. Always null in a deployed project. */
  demoDay: Day | null;
}

interface SignedOut {
  status: 'signed-out';
  /** Set when the server ended the session that this page had. */
  endedBy?: SessionEnd['cause'];
}

export type Session = Unready | SignedOut | SignedIn;

export const SessionContext = createContext<Session>({ status: 'loading' });

export const useSession = () => useContext(SessionContext);

/** For screens behind a guard that lets only members through. */
export function useMember(): Member {
  const session = useSession();
  if (session.status !== 'signed-in' || !session.member) {
    throw new Error('This screen must be rendered behind the member guard');
  }
  return session.member;
}
