import { declarationSchemas } from '@cobijo/domain/cover/declarations/operations';
import type { Operations } from '../../../platform/operation';
import { requestDeclaration } from './request-declaration';
import { submitDeclaration, signDeclaration } from './submit-declaration';

export const declarationOperations: Operations<typeof declarationSchemas> = {
  submitDeclaration,
  signDeclaration,
  requestDeclaration,
};
