import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** An inactive producer is waiting, rejected or suspended: that grants nothing, not even buying. */
export type Role = 'admin' | 'producer' | 'inactive-producer' | 'customer';

/** `roles/{uid}`. A user with no such document is a customer. */
export interface RoleGrant extends Stored {
  role: Exclude<Role, 'customer'>;
}

/** Several, so that simultaneous changes do not queue for one document. */
export const ACTIVITY_MARKS = 8;

/** `activity/{n}`: gets a new mark whenever an admin's totals may have changed. */
export interface ActivityMark extends Stored {
  mark: string;
}

export const staffCollections = {
  roles: collection<RoleGrant>('roles'),
  activity: collection<ActivityMark>('activity'),
};
