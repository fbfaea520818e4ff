import type { Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `emailChanges/{memberId}`: the latest address that a member asked to move to. */
export interface EmailChange extends Stored {
  email: string;
  requestedAt: Instant;
  linkHashes: string[];
}

export const authCollections = {
  emailChanges: collection<EmailChange>('emailChanges'),
};
