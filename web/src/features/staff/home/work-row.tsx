import { addressOfWork, urgencyOf } from '@cobijo/domain/people/work/item';
import type { WorkItem } from '@cobijo/domain/people/work/records';
import { dayOf, daysBetween, type Day } from '@cobijo/domain/shared/calendar/days';
import { ChevronRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { formatCount } from '@/lib/counted';
import { useToday } from '@/lib/use-today';
import { DueBadge } from '@/shared/staff/due-badge';
import styles from './work-queue.module.css';

function ageOf({ since }: WorkItem, today: Day) {
  const days = daysBetween(dayOf(since), today);
  if (days <= 0) return 'Desde hoy';
  return days === 1 ? 'Desde ayer' : `Hace ${formatCount(days)} días`;
}

export function WorkRow({ item }: { item: WorkItem }) {
  const today = useToday();
  const { title, subject, detail, dueOn } = item;
  return (
    <li>
      <Link to={addressOfWork(item)} className={styles.row} data-urgency={urgencyOf(item, today)}>
        <span>
          <strong>{title}</strong> · {subject} <span className={styles.detail}>{detail}</span>
        </span>{' '}
        <span className={styles.when}>
          {dueOn ? <DueBadge dueOn={dueOn} /> : ageOf(item, today)}
        </span>
        <ChevronRight size={20} />
      </Link>
    </li>
  );
}
