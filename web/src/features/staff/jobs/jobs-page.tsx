import { JOB_NAMES } from '@cobijo/domain/registry/jobs/names';
import { Card } from '@/ui/card';
import { Stack } from '@/ui/layout';
import { AdminScreen } from '@/shared/staff/staff-screen';
import { DecreedDays } from '@/features/staff/holidays/decreed-days';
import { JobRow } from './job-row';
import styles from './jobs.module.css';
import { RunList } from './run-list';

export const JobsPage = () => (
  <AdminScreen
    title="Tareas"
    lead="Lo que el sistema hace solo. Cada tarea toma únicamente lo que está pendiente, así que ejecutarla de nuevo no repite nada."
  >
    <div className={styles.columns}>
      <Stack gap={5}>
        <Card title="Tareas programadas">
          <ul className={styles.rows}>
            {JOB_NAMES.map((job) => (
              <JobRow key={job} job={job} />
            ))}
          </ul>
        </Card>
        <RunList />
      </Stack>
      <DecreedDays />
    </div>
  </AdminScreen>
);
