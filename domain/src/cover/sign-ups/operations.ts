import { object } from 'yup';
import { linkToken } from '../../shared/schema/fields';

export const signUpSchemas = { stopSignUpReminders: () => object({ token: linkToken() }) };

export interface SignUpResults {
  /** False for a link that is not ours, or whose account is gone. */
  stopSignUpReminders: { isStopped: boolean };
}
