import { object } from 'yup';
import { id } from '../../shared/schema/fields';

export const erasureSchemas = {
  eraseMember: () => object({ requestId: id() }),
};

export interface ErasureResults {
  eraseMember: null;
}
