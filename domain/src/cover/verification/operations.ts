import { object } from 'yup';
import { optionalText } from '../../shared/schema/fields';
import type { Verification } from './verification';

const verifyCoverSchema = () => object({ code: optionalText(200).default('') });

export const verificationSchemas = {
  verifyCover: verifyCoverSchema,
  issueCards: () => object({}),
};

export interface VerificationResults {
  /** Null for a code that is nobody's. */
  verifyCover: Verification | null;
  issueCards: null;
}
