import type { Day } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `exclusions/{id}`: what one person's cover leaves out, once the member has accepted it. A health record. */
export interface Exclusion extends Stored {
  memberId: string;
  /** `HOLDER`, or a relative's id. */
  personId: string;
  termId: number;
  text: string;
  /** It bears on events of this day and later. */
  from: Day;
}

export const underwritingCollections = {
  exclusions: collection<Exclusion>('exclusions'),
};
