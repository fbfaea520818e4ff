import { shownStateOn } from '@cobijo/domain/membership/shown-state';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { queries } from '@cobijo/domain/registry/queries';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { Muted } from '@/ui/layout';
import { StateBadge } from '@/shared/cover/state-badge';
import styles from '../certificates.module.css';
import { identifiersOf } from '../identifiers-of';
import { ListCard } from './list-card';

export function LackingList({ month }: { month: Month }) {
  const today = useToday();
  return (
    <ListCard
      title={`Faltan de ${formatMonth(month)}`}
      shape={queries.membersLackingUpload(month)}
      whenEmpty="No le falta a nadie con cobertura en ese mes."
    >
      {(member) => (
        <>
          <div className={styles.facts}>
            <Link to={paths.adminMember(member.id)}>
              {member.lastName}, {member.firstName}
            </Link>
            <Muted small>{identifiersOf(member)}</Muted>
          </div>
          <StateBadge state={shownStateOn(member.membership, today)} />
        </>
      )}
    </ListCard>
  );
}
