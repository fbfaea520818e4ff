import type { WorkKindName } from '@cobijo/domain/registry/work';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import type { ReactNode } from 'react';
import { formatCount } from '@/lib/counted';
import { useActivity } from '@/shared/staff/use-activity';
import { useLiveCount } from '@/lib/live/use-live-count';
import { useWorkList } from '@/shared/staff/use-work-list';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import styles from '../certificates.module.css';

const ROWS_PER_PAGE = 10;

interface ListCardProps<Row> {
  title: string;
  shape: QueryShape<Row>;
  /** The kind of work that its rows are, if any. */
  work?: WorkKindName;
  whenEmpty: string;
  /** A search box, and what it found, which takes the place of the rows. */
  search?: ReactNode;
  found?: ReactNode;
  children: (row: Row) => ReactNode;
}

/** A live, paged list with its total. */
export function ListCard<Row extends Stored>(props: ListCardProps<Row>) {
  const { title, shape, work, whenEmpty, search, found, children } = props;
  const rows = useWorkList(work ?? [], shape, ROWS_PER_PAGE);
  const total = useLiveCount(shape, useActivity());
  const hasTotal = total.status === 'ready' && total.data > 0;
  return (
    <Card title={title} action={hasTotal && <Badge>{formatCount(total.data)}</Badge>}>
      <LiveView live={rows}>
        {(page) =>
          page.rows.length === 0 ? (
            <Muted>{page.isOneItem ? 'Ese archivo ya no espera.' : whenEmpty}</Muted>
          ) : (
            <>
              {search}
              {found ?? (
                <>
                  <ul className={styles.rows}>
                    {page.rows.map((row) => (
                      <li key={row.id}>{children(row)}</li>
                    ))}
                  </ul>
                  <Pager page={page} label={`Páginas de ${title}`} />
                </>
              )}
            </>
          )
        }
      </LiveView>
    </Card>
  );
}
