import type { Stored } from '../../shared/storage/stored';

/** `reservations/{kind}-{value}`: keeps a value unique without a shared counter. */
export interface Reservation extends Stored {
  memberId: string;
}
