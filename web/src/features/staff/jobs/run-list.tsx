import { queries } from '@cobijo/domain/registry/queries';
import { statusOf } from '@cobijo/domain/registry/jobs/faults';
import listStyles from '@/shared/staff/divided-list.module.css';
import { useNow } from '@/shared/staff/job-runs';
import { useWorkList } from '@/shared/staff/use-work-list';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { RunRow } from './run-row';

const RUNS_PER_PAGE = 10;

export function RunList() {
  const runs = useWorkList('job', queries.jobRuns(), RUNS_PER_PAGE);
  const now = useNow();
  return (
    <Card title="Ejecuciones">
      <Muted small>
        Se guardan 90 días. De las que no encontraron nada pendiente queda solo la última de cada
        tarea.
      </Muted>
      <LiveView live={runs}>
        {(page) =>
          page.rows.length === 0 ? (
            <p>
              {page.isOneItem
                ? 'Esa tarea volvió a funcionar.'
                : 'Todavía no se ejecutó ninguna tarea.'}
            </p>
          ) : (
            <>
              <ul className={listStyles.rows}>
                {page.rows.map((run) => (
                  <RunRow key={run.id} run={run} status={statusOf(run, now)} />
                ))}
              </ul>
              <Pager page={page} />
            </>
          )
        }
      </LiveView>
    </Card>
  );
}
