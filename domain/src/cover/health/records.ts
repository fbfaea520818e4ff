import type { Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

export interface RelativeHealth {
  relativeId: string;
  isTotallyDisabled: boolean;
  rejectionReason: string | null;
}

/**
 * `familyHealth/{uid}`. Every member with a relative has one, so having one says nothing. The member
 * listens to it, and staff get it from an operation, because a listener leaves no audit entry.
 */
export interface FamilyHealth extends Stored {
  relatives: RelativeHealth[];
}

/** The audited actions whose reason may speak of health, and so is kept out of their entries. */
export const HEALTH_NOTE_ACTIONS = ['relative-corrected', 'declaration-requested'] as const;

/** `healthNotes/{id}`: the reason that staff gave for one of those actions. */
export interface HealthNote extends Stored {
  memberId: string;
  action: (typeof HEALTH_NOTE_ACTIONS)[number];
  /** Null when it is about the holder. */
  relativeId: string | null;
  actorId: string;
  at: Instant;
  text: string;
}

export const healthCollections = {
  familyHealth: collection<FamilyHealth>('familyHealth'),
  healthNotes: collection<HealthNote>('healthNotes'),
};
