import type { Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

export const STAFF_ROLES = ['owner', 'treasury', 'support', 'medical'] as const;

export type StaffRole = (typeof STAFF_ROLES)[number];

/**
 * The kind of account. An `admin` is an owner, and the rest of the team are `staff`. An inactive
 * producer is waiting, rejected or suspended: that grants nothing, not even buying.
 */
export type Role = 'admin' | 'staff' | 'producer' | 'inactive-producer' | 'customer';

/** `roles/{uid}`. A user with no such document is a customer. */
export interface RoleGrant extends Stored {
  role: Exclude<Role, 'customer'>;
  /** Write it with `grantOf`, and read it with `staffRolesOf`. */
  staffRoles?: Exclude<StaffRole, 'owner'>[];
  /** A copy of the team's policy, so that checking it costs the rules and the server no second read. */
  needsSecondFactor?: true;
}

/** Empty for whoever is not staff. */
export function staffRolesOf(
  grant: Pick<RoleGrant, 'role' | 'staffRoles'> | null | undefined,
): StaffRole[] {
  if (grant?.role === 'admin') return ['owner', ...(grant.staffRoles ?? [])];
  return grant?.role === 'staff' ? (grant.staffRoles ?? []) : [];
}

/** `config/team`. Without it, a second factor is each person's choice. */
export interface TeamPolicy extends Stored {
  requiresSecondFactor: boolean;
}

export const teamPolicies = collection<TeamPolicy>('config');
export const TEAM_POLICY_ID = 'team';
export const TEAM_POLICY_PATH = teamPolicies.doc(TEAM_POLICY_ID);

export const INVITATION_DAYS = 7;

/** `invitations/{a hash of the address}`. It grants nothing until its link is followed. */
export interface Invitation extends Stored {
  email: string;
  roles: StaffRole[];
  invitedBy: string;
  /** Of the call that last sent it. */
  requestId: string;
  validUntil: Instant;
  linkHashes: string[];
}

export const hasExpired = ({ validUntil }: Invitation, now: Instant) => validUntil <= now;

/** Several, so that simultaneous changes do not queue for one document. */
export const ACTIVITY_MARKS = 8;

/** `activity/{n}`: gets a new mark whenever an admin's totals may have changed. */
export interface ActivityMark extends Stored {
  mark: string;
  /** Screens listen to the latest alone. Marks of release 1.0.0 have none. */
  markedAt?: Instant;
}

export const staffCollections = {
  roles: collection<RoleGrant>('roles'),
  invitations: collection<Invitation>('invitations'),
  activity: collection<ActivityMark>('activity'),
};
