import type { RunStatus } from '@cobijo/domain/registry/jobs/faults';
import { jobTitle } from '@cobijo/domain/registry/jobs/names';
import type { JobRun } from '@cobijo/domain/registry/jobs/records';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import listStyles from '@/shared/staff/divided-list.module.css';
import { countsOf } from '@/shared/staff/job-runs';
import { Badge } from '@/ui/badge';
import { Cluster, Muted, Stack } from '@/ui/layout';
import styles from './jobs.module.css';

const BADGES = {
  running: <Badge tone="info">En curso</Badge>,
  interrupted: <Badge tone="warning">Interrumpida</Badge>,
  failed: <Badge tone="danger">Con fallas</Badge>,
  done: <Badge tone="success">Completada</Badge>,
  idle: <Badge>Sin pendientes</Badge>,
};

function durationOf({ startedAt, finishedAt }: JobRun) {
  if (!finishedAt) return null;
  const seconds = Math.max(1, Math.round((Date.parse(finishedAt) - Date.parse(startedAt)) / 1000));
  return seconds < 60 ? `${seconds}\u00a0s` : `${Math.round(seconds / 60)}\u00a0min`;
}

const Failures = ({ run: { job, failed, failures } }: { run: JobRun }) => (
  <details className={listStyles.disclosure}>
    <summary>Ver qué falló</summary>
    <ul className={styles.failures}>
      {failures.map(({ recordId, cause }, at) => (
        <li key={at}>
          <strong>{recordId === job ? 'La tarea entera' : recordId}</strong>
          <p>{cause}</p>
        </li>
      ))}
    </ul>
    <Muted small>
      {failed > failures.length && `Se muestran las primeras ${failures.length} fallas. `}
      Lo que falló se vuelve a intentar en una próxima ejecución.
    </Muted>
  </details>
);

export function RunRow({ run, status }: { run: JobRun; status: RunStatus }) {
  const work = status === 'idle' ? [] : [durationOf(run), countsOf(run)];
  return (
    <Stack as="li" gap={1}>
      <Cluster justify="between" gap={2}>
        <h3>{jobTitle(run.job)}</h3>
        {BADGES[status]}
      </Cluster>
      <Muted small>{[formatInstant(run.startedAt), ...work].filter(Boolean).join(' · ')}</Muted>
      {status === 'interrupted' && (
        <Muted small>Se cortó antes de terminar. La ejecución siguiente retoma lo que faltó.</Muted>
      )}
      {run.failed > 0 && <Failures run={run} />}
    </Stack>
  );
}
