import type { ExportJob } from '@cobijo/domain/registry/exports/records';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { Download } from 'lucide-react';
import { useRef, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { counted } from '@/lib/counted';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ProgressBar } from '@/ui/progress-bar';
import { downloadParts } from './download-parts';

const ENDINGS = {
  cancelled: 'Usted la canceló. No quedó ningún archivo guardado.',
  withdrawn:
    'El archivo se borró porque después se eliminaron los datos de una persona. Vuelva a exportarlo.',
};

function sizeOf({ parts }: ExportJob) {
  const megabytes = parts.reduce((total, { size }) => total + size, 0) / 1_000_000;
  return `${Math.max(megabytes, 0.1).toLocaleString('es-AR', { maximumFractionDigits: 1 })} MB`;
}

function stepOf({ progress, checkpoint }: ExportJob) {
  if (checkpoint?.cursor === null) return 'Armando el archivo';
  return progress === 0 ? 'Empezando' : 'Leyendo los datos';
}

/** A job's progress, and then its download or why there is none. */
export function ExportJobStatus({ job }: { job: ExportJob }) {
  const fetched = useRef<File[]>([]);
  const [share, setShare] = useState(0);
  const download = useAction(() => downloadParts(job, fetched.current, setShare));
  const cancel = useAction(() => callOperation('cancelExport', { exportId: job.id }));
  const refusal = cancel.refusal ?? download.refusal;
  const { status } = job;
  if (status === 'failed') return <Notice tone="danger">{job.problem}</Notice>;
  if (status === 'cancelled' || status === 'withdrawn') return <Notice>{ENDINGS[status]}</Notice>;
  const isReady = status === 'ready';
  return (
    <Stack>
      {!isReady && <ProgressBar label={stepOf(job)} value={job.progress} />}
      <div role="status">
        {isReady && (
          <>
            <strong>El archivo está listo:</strong> {counted(job.rows, 'fila', 'filas')},{' '}
            {sizeOf(job)}.<Muted small>Se borra el {formatInstant(job.dueAt)}.</Muted>
          </>
        )}
      </div>
      {download.isRunning && <ProgressBar label="Descargando" value={share} />}
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      <Cluster>
        {isReady && (
          <Button icon={Download} busy={download.isRunning} onClick={() => download.run()}>
            Descargar
          </Button>
        )}
        <Button
          variant={isReady ? 'ghost' : 'secondary'}
          busy={cancel.isRunning}
          onClick={() => cancel.run()}
        >
          {isReady ? 'Borrar el archivo' : 'Cancelar la exportación'}
        </Button>
      </Cluster>
    </Stack>
  );
}
