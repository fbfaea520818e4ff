import { queries } from '@cobijo/domain/registry/queries';
import { CircleCheck } from 'lucide-react';
import { useId } from 'react';
import { counted } from '@/lib/counted';
import { dataOf } from '@/lib/live/live';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { useLiveList } from '@/lib/live/use-live-list';
import { useToday } from '@/lib/use-today';
import { useActivity } from '@/shared/staff/use-activity';
import { useAudiences } from '@/shared/staff/use-audiences';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import styles from './work-queue.module.css';
import { WorkRow } from './work-row';

const ROWS_PER_PAGE = 10;

function Totals({ audiences }: { audiences: string[] }) {
  const shapes = [queries.workFor(audiences), queries.workDueBy(audiences, useToday())];
  const [all = 0, due = 0] = dataOf(useLiveTotals(shapes, useActivity())) ?? [];
  if (all === 0) return null;
  return (
    <Muted small>
      {counted(all, 'caso', 'casos')}
      {due > 0 && ` · ${counted(due, 'vencido o para hoy', 'vencidos o para hoy')}`}
    </Muted>
  );
}

export function WorkQueue() {
  const titleId = useId();
  const audiences = useAudiences();
  const items = useLiveList(queries.workFor(audiences), ROWS_PER_PAGE);
  return (
    <Stack as="section" gap={3} aria-labelledby={titleId}>
      <Cluster justify="between" gap={2}>
        <h2 id={titleId}>Para atender</h2>
        <Totals audiences={audiences} />
      </Cluster>
      <LiveView live={items}>
        {(page) =>
          page.rows.length === 0 ? (
            <EmptyState title="No tiene nada pendiente" icon={CircleCheck}>
              Lo nuevo aparece solo, sin recargar.
            </EmptyState>
          ) : (
            <>
              <ol className={styles.rows}>
                {page.rows.map((item) => (
                  <WorkRow key={item.id} item={item} />
                ))}
              </ol>
              <Pager page={page} />
            </>
          )
        }
      </LiveView>
    </Stack>
  );
}
