import { coverHeadline } from '@cobijo/domain/cover/member-tasks/cover-headline';
import { standingOn } from '@cobijo/domain/membership/standing';
import { Suspense } from 'react';
import { lazyScreen } from '@/lib/lazy-screen';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useSyncOnArrival } from '@/shared/billing/use-sync-on-arrival';
import { ErrorBoundary } from '@/ui/error-boundary';
import { Page } from '@/ui/page';
import { ErrorState } from '@/ui/states';
import { hasPolicy } from '../standings';
import { TaskNotice } from '../tasks/task-notice';
import { useTasks } from '../tasks/use-tasks';
import { AccountHeading } from './account-heading';
import { CoverStatus } from './cover-status';
import styles from './home.module.css';
import { PlanCard } from './plan-card';
import { QuickActions } from './quick-actions';

// What is below the first screen comes after it, and cannot take it down by failing to load.
const HomeNews = lazyScreen(() => import('./home-details'), 'HomeNews');
const HomeDetails = lazyScreen(() => import('./home-details'), 'HomeDetails');

export function HomePage() {
  const member = useMember();
  const today = useToday();
  const standing = standingOn(member.membership, today);
  const [first, ...others] = useTasks();
  useSyncOnArrival();
  return (
    <Page title="Mi cuenta" width="wide">
      <div className={styles.home}>
        <AccountHeading />
        <div className={styles.column}>
          <div className={styles.lead} aria-live="polite">
            <CoverStatus state={standing.state} headline={coverHeadline(member, today)} />
            {first && <TaskNotice task={first} isFirst />}
          </div>
          <QuickActions />
          <div className={styles.news} aria-live="polite">
            {others.map((task) => (
              <TaskNotice key={task.title + task.text} task={task} />
            ))}
            <ErrorBoundary fallback={null}>
              <Suspense>
                <HomeNews />
              </Suspense>
            </ErrorBoundary>
          </div>
          {hasPolicy(standing) && <PlanCard standing={standing} />}
        </div>
        <div className={styles.column}>
          <ErrorBoundary fallback={<ErrorState onRetry={() => window.location.reload()} />}>
            <Suspense>
              <HomeDetails />
            </Suspense>
          </ErrorBoundary>
        </div>
      </div>
    </Page>
  );
}
