import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `leadNotes/{producerId}_{memberId}`. It is its producer's alone, and stays when a client moves. */
export interface LeadNote extends Stored {
  producerId: string;
  memberId: string;
  text: string;
}

export const leadCollections = { leadNotes: collection<LeadNote>('leadNotes') };
