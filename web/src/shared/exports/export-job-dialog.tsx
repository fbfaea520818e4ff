import { collections } from '@cobijo/domain/registry/collections';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { Dialog } from '@/ui/dialog';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { ExportJobStatus } from './export-job-status';

export function ExportJobDialog({ exportId, onClose }: { exportId: string; onClose: () => void }) {
  const live = useLiveRecord(collections.exportJobs.doc(exportId));
  return (
    <Dialog title={dataOf(live)?.title ?? 'Exportación'} onClose={onClose}>
      <LiveView live={live}>{(job) => job && <ExportJobStatus job={job} />}</LiveView>
      {dataOf(live)?.status === 'running' && (
        <Muted small>
          Como el archivo es grande, se prepara aparte. Puede cerrar esta ventana: lo encontrará en
          «Exportaciones».
        </Muted>
      )}
    </Dialog>
  );
}
