import { signDeclaration } from '../declarations/submit-declaration';
import { addRelative } from './add-relative';
import { correctRelative } from './correct-relative';
import { endRelative, removeRelative } from './remove-relative';
import { approveRelative, rejectRelative } from './review-relative';

export const familyOperations = {
  signDeclaration,
  addRelative,
  removeRelative,
  approveRelative,
  rejectRelative,
  correctRelative,
  endRelative,
};
