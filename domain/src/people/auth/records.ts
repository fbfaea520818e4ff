import type { Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `emailChanges/{memberId}`: the latest address that a member asked to move to. */
export interface EmailChange extends Stored {
  email: string;
  requestedAt: Instant;
  linkHashes: string[];
}

/** `sessionEnds/{uid}`: the last time that all of a user's sessions were ended. */
export interface SessionEnd extends Stored {
  /** The first second, as Auth counts them, whose sign-ins are good. */
  validFrom: number;
  /** `outside` is a change made in Firebase itself, such as disabling the login in its console. */
  cause: 'password' | 'email' | 'erasure' | 'left-team' | 'second-factor' | 'outside';
}

export const authCollections = {
  sessionEnds: collection<SessionEnd>('sessionEnds'),
  emailChanges: collection<EmailChange>('emailChanges'),
};
