import type { Day } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { Stored } from '../../shared/storage/stored';

/**
 * `signUpReminders/{memberId}`, made when someone signs up on our site. Whoever was imported, or
 * signed up under 1.0.0, has none and so gets no such e-mail.
 */
export interface SignUpReminders extends Stored {
  memberId: string;
  signedUpOn: Day;
  sentOn: Day[];
  /** In the link that stops them, which is all that it can do. */
  secret: string;
  stoppedOn: Day | null;
  workDue: DueMark | null;
}

export const signUpCollections = {
  signUpReminders: collection<SignUpReminders>('signUpReminders'),
};
