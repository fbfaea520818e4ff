import type { MemberTask } from '@cobijo/domain/cover/member-tasks/task';
import { useId } from 'react';
import { useMember } from '@/lib/session/session';
import { ButtonLink } from '@/ui/button';
import { cx } from '@/ui/cx';
import tones from '@/ui/tones.module.css';
import { ReportTransfer } from './report-transfer';
import styles from './task-notice.module.css';

/** Only the first task of a screen has a filled button. */
export function TaskNotice({ task, isFirst = false }: { task: MemberTask; isFirst?: boolean }) {
  const { tone, title, text, action, aside, asksForPremium } = task;
  const { term } = useMember().membership;
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={cx(styles.task, tones[tone])}>
      <h2 id={titleId}>{title}</h2>
      <p>{text}</p>
      {(action ?? aside) && (
        <div className={styles.actions}>
          {action && (
            <ButtonLink to={action.to} size="sm" variant={isFirst ? 'primary' : 'secondary'}>
              {action.label}
            </ButtonLink>
          )}
          {aside && (
            <ButtonLink to={aside.to} size="sm" variant={action ? 'ghost' : 'secondary'}>
              {aside.label}
            </ButtonLink>
          )}
          {asksForPremium && term && <ReportTransfer term={term} size="sm" />}
        </div>
      )}
    </section>
  );
}
