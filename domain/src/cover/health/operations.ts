import { object } from 'yup';
import { id } from '../../shared/schema/fields';
import type { HealthNote, RelativeHealth } from './records';

export const healthSchemas = {
  readHealthFile: () => object({ memberId: id() }),
};

export interface HealthResults {
  /** The notes come newest first. */
  readHealthFile: { relatives: RelativeHealth[]; notes: HealthNote[] };
}
