import { JOB_NAMES } from '@cobijo/domain/registry/jobs/names';
import type { ReactNode } from 'react';
import listStyles from '@/shared/staff/divided-list.module.css';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Card } from '@/ui/card';
import { Stack } from '@/ui/layout';
import { JobRow } from './job-row';
import styles from './jobs.module.css';
import { RunList } from './run-list';

export const JobsPage = ({ aside }: { aside: ReactNode }) => (
  <StaffScreen
    title="Tareas"
    lead="Lo que el sistema hace solo. Cada tarea toma únicamente lo que está pendiente, así que ejecutarla de nuevo no repite nada."
  >
    <div className={styles.columns}>
      <Stack gap={5}>
        <Card title="Tareas programadas">
          <ul className={listStyles.rows}>
            {JOB_NAMES.map((job) => (
              <JobRow key={job} job={job} />
            ))}
          </ul>
        </Card>
        <RunList />
      </Stack>
      {aside}
    </div>
  </StaffScreen>
);
