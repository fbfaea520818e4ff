import { JOB_TEXTS, type JobName } from '@cobijo/domain/registry/jobs/names';
import { Clock, Play } from 'lucide-react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { countsOf } from '@/shared/staff/job-runs';
import { Button } from '@/ui/button';
import { Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import styles from './jobs.module.css';

async function runNow(job: JobName) {
  const run = await callOperation('runJobNow', { job });
  const { title } = JOB_TEXTS[job];
  if (run.done + run.failed === 0) toast(`${title}: no había nada pendiente`);
  else toast(`${title}: ${countsOf(run)}`, run.failed > 0 ? 'danger' : 'success');
}

export function JobRow({ job }: { job: JobName }) {
  const { title, purpose, schedule } = JOB_TEXTS[job];
  const { run, isRunning, refusal } = useAction(runNow);
  return (
    <Stack as="li" gap={3}>
      <div className={styles.job}>
        <Stack gap={1}>
          <h3>{title}</h3>
          <Muted small>{purpose}</Muted>
          <p className={styles.schedule}>
            <Clock size={16} />
            {schedule}
          </p>
        </Stack>
        <Button
          variant="secondary"
          size="sm"
          icon={Play}
          busy={isRunning}
          aria-label={`Ejecutar ahora: ${title}`}
          onClick={() => run(job)}
        >
          Ejecutar ahora
        </Button>
      </div>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Stack>
  );
}
