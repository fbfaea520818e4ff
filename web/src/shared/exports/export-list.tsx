import { EXPORT_KEPT_HOURS } from '@cobijo/domain/registry/exports/limits';
import { queries } from '@cobijo/domain/registry/queries';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { useLiveList } from '@/lib/live/use-live-list';
import { useSession } from '@/lib/session/session';
import { Card } from '@/ui/card';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { ExportJobStatus } from './export-job-status';

export const EXPORTS_LEAD = `Los archivos grandes que usted pidió. Cada uno se guarda ${EXPORT_KEPT_HOURS} horas, y nadie más puede descargarlo.`;

/** The user's own jobs, latest first. */
export function ExportList() {
  const session = useSession();
  const uid = session.status === 'signed-in' ? session.uid : null;
  const jobs = useLiveList(uid ? queries.exportJobsOf(uid) : null, 10);
  return (
    <LiveView live={jobs}>
      {(page) => (
        <Stack>
          {page.rows.length === 0 && (
            <EmptyState title="No tiene exportaciones guardadas">
              Una lista chica se descarga en el momento, y no pasa por aquí.
            </EmptyState>
          )}
          {page.rows.map((job) => (
            <Card key={job.id} title={job.title}>
              <Muted small>
                {job.fileName} · Pedida el {formatInstant(job.requestedAt)}
              </Muted>
              <ExportJobStatus job={job} />
            </Card>
          ))}
          <Pager page={page} />
        </Stack>
      )}
    </LiveView>
  );
}
