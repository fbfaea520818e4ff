import type { Stored } from '../../shared/storage/stored';

/** An inactive producer is waiting, rejected or suspended: that grants nothing, not even buying. */
export type Role = 'admin' | 'producer' | 'inactive-producer' | 'customer';

/** `roles/{uid}`. A user with no such document is a customer. */
export interface RoleGrant extends Stored {
  role: Exclude<Role, 'customer'>;
}
