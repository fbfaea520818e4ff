import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { RotateCw } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { counted } from '@/lib/counted';
import { Button } from '@/ui/button';
import { cx } from '@/ui/cx';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ProgressBar } from '@/ui/progress-bar';
import styles from '../certificates.module.css';
import { isPending, retryFailed, stopBatch, type Batch, type BatchFile } from './batch';

const TALLIES: [BatchFile['status'], one: string, many: string][] = [
  ['assigned', 'asignado', 'asignados'],
  ['replaced', 'reemplazado', 'reemplazados'],
  ['unchanged', 'ya estaba cargado', 'ya estaban cargados'],
  ['waiting', 'para asignar a mano', 'para asignar a mano'],
  ['failed', 'con error', 'con error'],
];

const tallyOf = (items: BatchFile[]) =>
  TALLIES.flatMap(([status, one, many]) => {
    const count = items.filter((item) => item.status === status).length;
    return count > 0 ? [counted(count, one, many)] : [];
  }).join(', ');

function Failures({ failed }: { failed: (BatchFile & { status: 'failed' })[] }) {
  return (
    <ul className={cx(styles.rows, styles.scrolling)} aria-label="Archivos con error">
      {failed.map(({ key, file, cause }) => (
        <li key={key}>
          <div className={styles.facts}>
            <strong>Error al subir certificado {file.name}</strong>
            <Muted small>{cause}</Muted>
          </div>
          <Button
            variant="secondary"
            size="sm"
            icon={RotateCw}
            aria-label={`Reintentar ${file.name}`}
            onClick={() => retryFailed(key)}
          >
            Reintentar
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function BatchReport({ batch, onDismiss }: { batch: Batch; onDismiss: () => void }) {
  const { items, month } = batch;
  const done = items.filter((item) => !isPending(item)).length;
  const failed = items.filter((item) => item.status === 'failed');
  const isRunning = done < items.length;
  const report = useRef<HTMLDivElement>(null);
  // The button that starts or ends a run goes away, and the keyboard's place with it.
  useEffect(() => {
    if (document.activeElement === document.body) report.current?.focus({ preventScroll: true });
  }, [isRunning]);
  const summary = `De ${formatMonth(month)}: ${tallyOf(items) || 'empezando'}.`;
  const look = { variant: 'secondary', size: 'sm' } as const;
  return (
    <div ref={report} tabIndex={-1} role="group" aria-label="Resultado de la subida">
      <Stack>
        {isRunning ? (
          <>
            <ProgressBar
              label={`Subiendo certificados... ${done} de ${items.length}`}
              value={done / items.length}
            />
            <Cluster justify="between">
              <Muted small>{summary} No cierre esta pestaña.</Muted>
              <Button {...look} onClick={stopBatch}>
                Detener
              </Button>
            </Cluster>
          </>
        ) : (
          <Notice
            tone={failed.length > 0 ? 'danger' : 'success'}
            title={
              failed.length > 0
                ? 'No se pudo subir los certificados'
                : 'Certificados subidos exitosamente'
            }
            action={
              <Cluster gap={2}>
                {failed.length > 1 && (
                  <Button {...look} icon={RotateCw} onClick={() => retryFailed()}>
                    Reintentar los {failed.length}
                  </Button>
                )}
                <Button {...look} onClick={onDismiss}>
                  Ocultar
                </Button>
              </Cluster>
            }
          >
            {summary}
          </Notice>
        )}
        {failed.length > 0 && <Failures failed={failed} />}
      </Stack>
    </div>
  );
}
