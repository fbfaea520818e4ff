import type { Collection } from '../../shared/storage/collection';
import type { FieldPath } from '../../shared/storage/field-path';
import { shape, withText } from '../../shared/storage/query-shape';

export const personalDataQueries = {
  /** For gathering or erasing all that a collection holds about one person. */
  recordsWith: <Doc>(from: Collection<Doc>, field: NoInfer<FieldPath<Doc>>, value: string) =>
    withText(from, field, value),
  /** For a collection that lies beneath one member's record. */
  everyRecordOf: <Doc>(from: Collection<Doc>) => shape(from, []),
};
