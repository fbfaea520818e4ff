import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore } from '../../shared/storage/query-shape';
import { signUpCollections } from './records';

export const signUpQueries = {
  dueSignUpReminders: (now: DueMark) =>
    dueBefore(signUpCollections.signUpReminders, 'workDue', now),
};
