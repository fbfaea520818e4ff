import { useState } from 'react';
import { ExportJobDialog } from './export-job-dialog';
import { startExport, type ExportRequest } from './start-export';

/**
 * `start` gives the number of rows that it saved, or null when the table is large. Then `jobDialog`
 * follows the job, so draw it wherever `start` is called.
 */
export function useExport(onJobClosed?: () => void) {
  const [exportId, setExportId] = useState<string | null>(null);
  async function start(request: ExportRequest): Promise<number | null> {
    const started = await startExport(request);
    if (started.kind === 'file') return started.rows;
    setExportId(started.exportId);
    return null;
  }
  function close() {
    setExportId(null);
    onJobClosed?.();
  }
  const jobDialog =
    exportId === null ? null : <ExportJobDialog exportId={exportId} onClose={close} />;
  return { start, jobDialog };
}
