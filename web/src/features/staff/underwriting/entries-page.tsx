import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import { isOfHolder, reviewOn } from '@cobijo/domain/cover/underwriting/review-on';
import { lastStepOf } from '@cobijo/domain/cover/underwriting/steps';
import { nameInReview, REVIEWER_STEP_NAMES } from '@cobijo/domain/cover/underwriting/wording';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { ClipboardCheck } from 'lucide-react';
import { Link, useLocation } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import styles from '@/shared/staff/link-list.module.css';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { TabLinks } from '@/ui/tab-links';
import { DeadlineBadge } from './deadline-badge';

const PAGE_SIZE = 15;

const TO_DECIDE = {
  search: '',
  label: 'Por decidir',
  query: queries.entryReviewsWaitingFor('reviewer'),
  empty: 'No hay ingresos por decidir',
};

const TABS = [
  TO_DECIDE,
  {
    search: '?ver=titular',
    label: 'Esperan al titular',
    query: queries.entryReviewsWaitingFor('member'),
    empty: 'Ningún titular debe una respuesta',
  },
  {
    search: '?ver=cerrados',
    label: 'Cerrados',
    query: queries.settledEntryReviews(),
    empty: 'Todavía no se cerró ninguno',
  },
];

function EntryRow({ saved }: { saved: EntryReview }) {
  const today = useToday();
  const member = dataOf(useLiveRecord(collections.members.doc(saved.memberId)));
  const review = member ? reviewOn(saved, member, today) : saved;
  const role = isOfHolder(review) ? 'Titular' : `Familiar de ${member ? fullName(member) : '...'}`;
  return (
    <li>
      <div>
        <Link to={paths.adminEntry(review.id)}>
          {member ? nameInReview(review, member) : 'Abrir la revisión'}
        </Link>
        <Muted small>
          {role} · {REVIEWER_STEP_NAMES[lastStepOf(review).kind]}
        </Muted>
      </div>
      <DeadlineBadge review={review} />
    </li>
  );
}

export function EntriesPage() {
  const { search } = useLocation();
  const tab = TABS.find((each) => each.search === search) ?? TO_DECIDE;
  const reviews = useLiveList(tab.query, PAGE_SIZE);
  return (
    <StaffScreen
      title="Ingresos"
      lead="Declaraciones de titulares y familiares. Si un plazo vence, la cobertura del titular queda firme y el familiar sigue esperando."
    >
      <TabLinks label="Listas de ingresos" tabs={TABS} current={tab.search} />
      <LiveView live={reviews}>
        {(page) => (
          <Stack gap={3}>
            {page.rows.length === 0 ? (
              <EmptyState title={tab.empty} icon={ClipboardCheck}>
                Los nuevos aparecen solos, sin recargar.
              </EmptyState>
            ) : (
              <ul className={styles.list} aria-label={tab.label}>
                {page.rows.map((saved) => (
                  <EntryRow key={saved.id} saved={saved} />
                ))}
              </ul>
            )}
            <Pager page={page} />
          </Stack>
        )}
      </LiveView>
    </StaffScreen>
  );
}
