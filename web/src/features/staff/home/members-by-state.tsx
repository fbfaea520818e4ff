import { isCovered, MEMBERSHIP_STATES } from '@cobijo/domain/membership/states';
import { sumOf } from '@cobijo/domain/shared/money';
import { queries } from '@cobijo/domain/registry/queries';
import { Link } from 'react-router-dom';
import { formatCount } from '@/lib/counted';
import { useActivity } from '@/shared/staff/use-activity';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { paths } from '@/lib/paths';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { StateBadge } from '@/shared/cover/state-badge';
import styles from './home.module.css';

const BY_STATE = MEMBERSHIP_STATES.map((state) => queries.members({ state }));

function Counts({ counts }: { counts: number[] }) {
  const rows = MEMBERSHIP_STATES.map((state, at) => ({ state, count: counts[at] ?? 0 }));
  const covered = sumOf(rows.filter(({ state }) => isCovered(state)).map(({ count }) => count));
  return (
    <>
      <div>
        <p className={styles.figure}>{formatCount(covered)}</p>
        <Muted small>
          con cobertura, de <Link to={paths.adminUsers}>{formatCount(sumOf(counts))} en total</Link>
        </Muted>
      </div>
      <ul className={styles.states}>
        {rows.map(({ state, count }) => (
          <li key={state}>
            <Link to={paths.adminUsersIn(state)}>
              <StateBadge state={state} /> {formatCount(count)}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

export function MembersByState() {
  const totals = useLiveTotals(BY_STATE, useActivity());
  return (
    <Card title="Titulares por estado">
      <LiveView live={totals}>{(counts) => <Counts counts={counts} />}</LiveView>
    </Card>
  );
}
