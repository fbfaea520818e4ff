import { addressOfWork } from '@cobijo/domain/people/work/item';
import type { WorkItem } from '@cobijo/domain/people/work/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { ArrowRight } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { ButtonLink } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import { useAudiences } from './use-audiences';
import { useOpenedWork } from './use-work-list';
import styles from './work-bar.module.css';

/** The item after this one, or the first when it was the last. Undefined until that is known. */
function useNextItem(id: string, rank: string | null): WorkItem | null | undefined {
  const audiences = useAudiences();
  const all = queries.workFor(audiences);
  const after = dataOf(useLiveList(rank ? queries.workAfter(audiences, rank) : all, 1));
  const first = dataOf(useLiveList(all, 1));
  if (!after || !first) return undefined;
  return [...after.rows, ...first.rows].find((item) => item.id !== id) ?? null;
}

interface StepsProps {
  id: string;
  /** Null for an item that was gone before the screen opened. */
  rank: string | null;
  isSettled: boolean;
}

function Steps({ id, rank, isSettled }: StepsProps) {
  const next = useNextItem(id, rank);
  const links = useRef<HTMLDivElement>(null);
  const isOffering = isSettled && next !== undefined;
  // The button that settled it has left with its row.
  useEffect(() => {
    if (isOffering) links.current?.querySelector('a')?.focus();
  }, [isOffering]);
  return (
    <nav className={styles.bar} data-settled={isSettled} aria-label="Cola de trabajo">
      <div role="status">
        <strong>
          {isSettled ? 'Este caso ya no está pendiente' : 'Caso abierto desde su cola'}
        </strong>
        {next && (
          <Muted small>
            Sigue: {next.title} · {next.subject}
          </Muted>
        )}
        {next === null && <Muted small>No queda nada más en su cola.</Muted>}
      </div>
      <div ref={links}>
        <Cluster gap={2}>
          {next && (
            <ButtonLink
              to={addressOfWork(next)}
              size="sm"
              variant={isSettled ? 'primary' : 'secondary'}
              iconAfter={ArrowRight}
            >
              {isSettled ? 'Abrir el siguiente' : 'Pasar al siguiente'}
            </ButtonLink>
          )}
          <ButtonLink to={paths.admin} size="sm" variant="ghost">
            Volver a la cola
          </ButtonLink>
        </Cluster>
      </div>
    </nav>
  );
}

function FollowedItem({ id }: { id: string }) {
  const live = useLiveRecord(collections.work.doc(id));
  const item = dataOf(live);
  const [rank, setRank] = useState<string | null>(null);
  // Its place when it was opened: work that is put off to another day must not skip the rest.
  if (item && rank === null) setRank(item.rank);
  // An error means that it is someone else's.
  if (item === undefined && live.status !== 'error') return null;
  return <Steps id={id} rank={rank} isSettled={item === null} />;
}

/** On a screen that was opened from the queue, follows that item and offers the next. */
export function WorkBar() {
  const opened = useOpenedWork();
  return opened && <FollowedItem key={opened.id} id={opened.id} />;
}
