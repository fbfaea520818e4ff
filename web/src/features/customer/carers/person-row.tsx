import { coverHeadline } from '@cobijo/domain/cover/member-tasks/cover-headline';
import { shownStateOn } from '@cobijo/domain/membership/shown-state';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { routeFor } from '@cobijo/domain/shared/site-routes';
import { ChevronRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { planChoice } from '@/lib/browser-memory';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { StateBadge } from '@/shared/cover/state-badge';
import { UnreadyView } from '@/ui/live-view';
import styles from './people.module.css';

interface PersonRowProps {
  person: Member;
  isOwn?: boolean;
  isOnScreen: boolean;
}

export function PersonRow({ person, isOwn, isOnScreen }: PersonRowProps) {
  const today = useToday();
  return (
    <li>
      <Link
        to={routeFor(person.id, paths.account)}
        className={styles.person}
        aria-current={isOnScreen || undefined}
        // A plan that was picked for one person is not the next one's.
        onClick={() => isOnScreen || planChoice.clear()}
      >
        <span className={styles.words}>
          <span className={styles.name}>
            <strong>
              {fullName(person)}
              {isOwn && ' (usted)'}
            </strong>{' '}
            <StateBadge state={shownStateOn(person.membership, today)} />
          </span>{' '}
          {coverHeadline(person, today).detail}
        </span>
        <ChevronRight size={20} />
      </Link>
    </li>
  );
}

export function CaredForRow({ id, isOnScreen }: { id: string; isOnScreen: boolean }) {
  const live = useLiveRecord(collections.members.doc(id));
  if (live.status === 'ready')
    return live.data && <PersonRow person={live.data} isOnScreen={isOnScreen} />;
  return (
    <li>
      <UnreadyView state={live} />
    </li>
  );
}
