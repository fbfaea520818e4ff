import type { ReactNode } from 'react';
import type { Live } from '@/lib/live/live';
import type { ListPage } from '@/lib/live/use-live-list';
import { Cluster, Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import styles from './member.module.css';

/** Small, because a tab may open several lists. */
export const ROWS_PER_PAGE = 5;

interface PagedRowsProps<Doc> {
  live: Live<ListPage<Doc>>;
  empty: string;
  children: (record: Doc) => ReactNode;
}

export const PagedRows = <Doc extends { id: string }>({
  live,
  empty,
  children,
}: PagedRowsProps<Doc>) => (
  <LiveView live={live}>
    {(page) =>
      page.rows.length === 0 ? (
        <Muted>{empty}</Muted>
      ) : (
        <>
          <ul className={styles.rows}>
            {page.rows.map((record) => (
              <li key={record.id} className={styles.row}>
                {children(record)}
              </li>
            ))}
          </ul>
          <Pager page={page} />
        </>
      )
    }
  </LiveView>
);

interface RowProps {
  title: string;
  detail: string;
  /** Badges and buttons. */
  children?: ReactNode;
}

export const Row = ({ title, detail, children }: RowProps) => (
  <>
    <div className={styles.text}>
      <strong>{title}</strong>
      <Muted small>{detail}</Muted>
    </div>
    <Cluster gap={2}>{children}</Cluster>
  </>
);
