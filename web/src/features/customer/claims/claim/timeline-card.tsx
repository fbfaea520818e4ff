import { memberMay } from '@cobijo/domain/cover/claims/progress';
import { timelineOf } from '@cobijo/domain/cover/claims/timeline';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { MessageSquare } from 'lucide-react';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted } from '@/ui/layout';
import { ArticleLink } from '../parts/links';
import type { CardProps } from './claim-dialogs';
import styles from './claim.module.css';

export const TimelineCard = ({ claim, onOpen }: CardProps) => (
  <Card title="Historial">
    <ol reversed className={styles.timeline}>
      {timelineOf(claim)
        .toReversed()
        .map(({ key, on, title, text, article }) => (
          <li key={key}>
            <strong>{title}</strong>
            <Muted small>{formatDay(on)}</Muted>
            {text && <p className={styles.typed}>{text}</p>}
            {article && <ArticleLink id={article} />}
          </li>
        ))}
    </ol>
    {memberMay(claim).answer && (
      <Cluster>
        <Button variant="secondary" size="sm" icon={MessageSquare} onClick={() => onOpen('answer')}>
          Escribir un mensaje
        </Button>
      </Cluster>
    )}
  </Card>
);
