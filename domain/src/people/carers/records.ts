import type { Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `careInvitations/{memberId}`: an address that is offered a holder's account. One at a time. */
export interface CareInvitation extends Stored {
  memberId: string;
  /** Whether whoever accepts becomes the carer, or is the holder and gets a login. */
  kind: 'carer' | 'login';
  email: string;
  invitedAt: Instant;
  validUntil: Instant;
  linkHashes: string[];
  /** Staff asked for it, and nothing is sent until an owner does too. */
  awaitsOwner: boolean;
}

/** `unattendedHolders/{memberId}`: someone with a policy, no login and no carer any more. */
export interface UnattendedHolder extends Stored {
  memberId: string;
  since: Instant;
}

export const carerCollections = {
  careInvitations: collection<CareInvitation>('careInvitations'),
  unattendedHolders: collection<UnattendedHolder>('unattendedHolders'),
};
