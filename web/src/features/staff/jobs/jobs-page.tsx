import { JOB_NAMES } from '@cobijo/domain/registry/jobs/names';
import { collections } from '@cobijo/domain/registry/collections';
import type { ReactNode } from 'react';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import listStyles from '@/shared/staff/divided-list.module.css';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { useOpenedWork } from '@/shared/staff/use-work-list';
import { Card } from '@/ui/card';
import { Stack } from '@/ui/layout';
import { JobRow } from './job-row';
import styles from './jobs.module.css';
import { RunList } from './run-list';

/** Opened from the queue, it has only the job that failed. */
function JobRows() {
  const opened = useOpenedWork();
  const run = dataOf(useLiveRecord(opened && collections.jobRuns.doc(opened.recordId)));
  if (run === undefined) return null;
  const jobs = JOB_NAMES.filter((job) => !run || job === run.job);
  return jobs.map((job) => <JobRow key={job} job={job} />);
}

export const JobsPage = ({ aside }: { aside: ReactNode }) => (
  <StaffScreen
    title="Tareas"
    lead="Lo que el sistema hace solo. Cada tarea toma únicamente lo que está pendiente, así que ejecutarla de nuevo no repite nada."
  >
    <div className={styles.columns}>
      <Stack gap={5}>
        <Card title="Tareas programadas">
          <ul className={listStyles.rows}>
            <JobRows />
          </ul>
        </Card>
        <RunList />
      </Stack>
      {aside}
    </div>
  </StaffScreen>
);
