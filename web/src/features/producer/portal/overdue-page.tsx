import { fallingOverdueSoon } from '@cobijo/domain/producers/client-standing';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { useId } from 'react';
import { formatCount } from '@/lib/counted';
import { dataOf } from '@/lib/live/live';
import { useLiveCount } from '@/lib/live/use-live-count';
import { useLiveList } from '@/lib/live/use-live-list';
import { useToday } from '@/lib/use-today';
import { usePrices } from '@/shared/billing/use-prices';
import styles from '@/shared/producers/producers.module.css';
import { Muted, Stack } from '@/ui/layout';
import { LiveView, UnreadyView } from '@/ui/live-view';
import { Main, PageHeading } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { DebtRow } from './debt-row';
import { useProducer } from './use-producer';

const ROWS_PER_PAGE = 20;

interface DebtListProps {
  title: string;
  emptyText: string;
  query: QueryShape<InsuredRow>;
}

function DebtList({ title, emptyText, query }: DebtListProps) {
  const titleId = useId();
  const today = useToday();
  const published = usePrices();
  const debtors = useLiveList(query, ROWS_PER_PAGE);
  const ids = dataOf(debtors)?.rows.map(({ id }) => id);
  const total = dataOf(useLiveCount(query, ids?.join() ?? null));
  return (
    <Stack as="section" gap={3} aria-labelledby={titleId}>
      <h2 id={titleId}>
        {title} {total ? `(${formatCount(total)})` : ''}
      </h2>
      <LiveView live={debtors}>
        {(page) => {
          if (page.rows.length === 0) return <Muted>{emptyText}</Muted>;
          if (published.status !== 'ready') return <UnreadyView state={published} />;
          return (
            <>
              <ul className={styles.rows}>
                {page.rows.map((row) => (
                  <DebtRow key={row.id} row={row} prices={published.prices.list} today={today} />
                ))}
              </ul>
              <Pager page={page} label={`Páginas: ${title}`} />
            </>
          );
        }}
      </LiveView>
    </Stack>
  );
}

export function OverduePage() {
  const { id } = useProducer();
  const today = useToday();
  return (
    <Main title="Lista de mora">
      <PageHeading
        title="Lista de mora"
        lead="A quién escribirle hoy. Primero, quienes están más cerca de perder la póliza."
      />
      <DebtList
        title="En mora"
        emptyText="Ninguno de sus asegurados tiene cuotas vencidas."
        query={queries.insuredOverdueOn(id, today)}
      />
      <DebtList
        title="Vencen en los próximos 7 días"
        emptyText="No hay vencimientos en estos días."
        query={queries.insuredFallingOverdue(id, fallingOverdueSoon(today))}
      />
    </Main>
  );
}
