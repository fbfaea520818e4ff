import type { TableName, TableParams } from '@cobijo/domain/registry/exports/tables';
import type { ExportFormat } from '@cobijo/domain/shared/tables/columns';
import { callOperation } from '@/lib/call-operation';
import { saveFile } from '@/lib/files/save-file';

export type ExportRequest = {
  [Name in TableName]: { table: Name; params: TableParams<Name>; format?: ExportFormat };
}[TableName];

/** Saves a small table at once, and says how many rows it had. For a large one it gives the job. */
export async function startExport({ table, params, format = 'csv' }: ExportRequest) {
  const requestId = crypto.randomUUID();
  const started = await callOperation('startExport', { requestId, table, params, format });
  if (started.kind === 'file') {
    const bytes = Uint8Array.from(atob(started.base64), (letter) => letter.charCodeAt(0));
    saveFile(new File([bytes], started.fileName, { type: started.contentType }));
  }
  return started;
}
