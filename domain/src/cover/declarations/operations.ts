import { object } from 'yup';
import { aboutMemberSchema } from '../../people/members/operations';
import { id } from '../../shared/schema/fields';
import { signedFormSchema } from './answers';

export const submitDeclarationSchema = () => object({ uploadId: id() });

export const declarationSchemas = {
  submitDeclaration: submitDeclarationSchema,
  /** `requestId` is random, and the same on a retry. It names the declaration. */
  signDeclaration: () => object({ requestId: id(), form: signedFormSchema() }),
  requestDeclaration: aboutMemberSchema,
};

export interface DeclarationResults {
  submitDeclaration: { declarationId: string };
  signDeclaration: { declarationId: string };
  requestDeclaration: null;
}
