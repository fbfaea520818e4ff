import type { Instant } from '../../shared/calendar/days';
import type { Stored } from '../../shared/storage/stored';

/** `emailChanges/{memberId}`: the latest address that a member asked to move to. */
export interface EmailChange extends Stored {
  email: string;
  requestedAt: Instant;
  linkHashes: string[];
}
