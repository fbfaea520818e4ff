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
  /** The holder on screen. Null for staff, and for someone who has yet to finish registering. */
  member: Member | null;
  /** The user's own record, while the holder on screen is someone whom they care for. */
  carer?: Member;
  /** The address asks for a holder whom the user does not, or no longer does, care for. */
  lacksAccess?: boolean;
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

/** The holder on screen: the user, or someone whom they care for. For screens behind the guard. */
export function useMember(): Member {
  const session = useSession();
  if (session.status !== 'signed-in' || !session.member) {
    throw new Error('This screen must be rendered behind the member guard');
  }
  return session.member;
}

/** The user, while they act for someone else. Null in their own account. */
export function useCarer(): Member | null {
  const session = useSession();
  return (session.status === 'signed-in' && session.carer) || null;
}

/** The user's own record, whoever is on screen. */
export function useOwnMember(): Member {
  const member = useMember();
  return useCarer() ?? member;
}
