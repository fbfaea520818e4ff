import { object } from 'yup';
import { ENDING_REASONS } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import { day, id, oneOf, REQUIRED } from '../../shared/schema/fields';
import { reasonNote } from '../../shared/schema/reason';

export const endTermSchema = () =>
  object({
    memberId: id(),
    reason: oneOf(ENDING_REASONS),
    /** The first day without cover; for a cancellation, the day of the notice. */
    day: day().required(REQUIRED),
    note: reasonNote(),
  });

export const termSchemas = {
  endTerm: endTermSchema,
};

export interface TermResults {
  endTerm: { endsOn: Day };
}
