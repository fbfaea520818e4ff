import type { Member } from '@cobijo/domain/people/members/records';
import { Link } from 'react-router-dom';
import { useLiveList } from '@/lib/live/use-live-list';
import { useToday } from '@/lib/use-today';
import type { CaseKind, OpenCase } from '@/shared/staff/member-file';
import { Permitted } from '@/shared/staff/permitted';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { UnreadyView } from '@/ui/live-view';
import type { Unready } from '@/lib/live/live';
import styles from '../cards/member.module.css';
import { Row } from '../cards/paged-rows';

const MOST_OF_A_KIND = 5;

interface Gathered {
  cases: OpenCase[];
  hasMore: boolean;
  /** Until every kind has answered, "none" would be a guess. */
  unready: Unready | null;
}

const NOTHING: Gathered = { cases: [], hasMore: false, unready: null };

const CaseRow = ({ title, status, detail = '', place }: OpenCase) => (
  <li className={styles.row}>
    <Row title={title} detail={detail}>
      <Badge tone="info">{status}</Badge>
      {place && (
        <Permitted to={place.permission}>
          <Link to={place.to} aria-label={`Abrir: ${title}`}>
            Abrir
          </Link>
        </Permitted>
      )}
    </Row>
  </li>
);

function CaseList({ cases, hasMore, unready }: Gathered) {
  if (unready) return <UnreadyView state={unready} />;
  if (cases.length === 0) return <Muted>No tiene ninguno.</Muted>;
  return (
    <>
      <ul className={styles.rows}>
        {cases.map((each) => (
          <CaseRow key={each.id} {...each} />
        ))}
      </ul>
      {hasMore && <Muted small>Tiene más: se muestran {MOST_OF_A_KIND} de cada tipo.</Muted>}
    </>
  );
}

interface OpenCasesProps {
  member: Member;
  kinds: readonly CaseKind[];
}

/** Listens to the first kind and hands on the rest, since a hook cannot be called in a loop. */
function Gather({ member, kinds: [kind, ...rest], found }: OpenCasesProps & { found: Gathered }) {
  const today = useToday();
  const live = useLiveList(kind?.query?.(member.id) ?? null, MOST_OF_A_KIND);
  if (!kind) return <CaseList {...found} />;
  const next =
    live.status === 'ready'
      ? {
          ...found,
          cases: [...found.cases, ...kind.casesOf({ member, records: live.data.rows, today })],
          hasMore: found.hasMore || live.data.next !== null,
        }
      : { ...found, unready: live };
  return <Gather member={member} kinds={rest} found={next} />;
}

export const OpenCasesCard = (props: OpenCasesProps) => (
  <Card title="Casos abiertos">
    <Gather {...props} found={NOTHING} />
  </Card>
);
