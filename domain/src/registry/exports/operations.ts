import { mixed, object } from 'yup';
import { id, oneOf } from '../../shared/schema/fields';
import { EXPORT_FORMATS } from '../../shared/tables/columns';
import { tableSchemas, type TableName } from './tables';

export const exportSchemas = {
  startExport: () =>
    object({
      requestId: id(),
      table: oneOf(Object.keys(tableSchemas) as TableName[]),
      format: oneOf(EXPORT_FORMATS),
      /** Parsed by the table's own schema. */
      params: mixed<object>().default({}),
    }),
  cancelExport: () => object({ exportId: id() }),
};

export interface ExportResults {
  /** A small table comes back at once. A large one gives the job to follow. */
  startExport:
    | { kind: 'file'; fileName: string; contentType: string; base64: string; rows: number }
    | { kind: 'job'; exportId: string };
  cancelExport: null;
}
