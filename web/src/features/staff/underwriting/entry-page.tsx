import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import { reviewOn } from '@cobijo/domain/cover/underwriting/review-on';
import {
  nameInReview,
  personOfReview,
  REVIEWER_STEP_NAMES,
} from '@cobijo/domain/cover/underwriting/wording';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { RELATION_NAMES } from '@cobijo/domain/people/members/relative';
import { collections } from '@cobijo/domain/registry/collections';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { ArrowLeft } from 'lucide-react';
import { Link, useParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { ReviewTimeline } from '@/shared/cover/underwriting/review-timeline';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { EmptyState } from '@/ui/states';
import { DeadlineBadge } from './deadline-badge';
import { DecisionForm } from './decision-form';
import { EntrantCard } from './entrant-card';
import styles from './entries.module.css';
import { useReviewFile } from './use-review-file';

const TITLE = 'Revisión de ingreso';

const back = (
  <ButtonLink to={paths.adminEntries} variant="ghost" size="sm" icon={ArrowLeft}>
    Ingresos
  </ButtonLink>
);

function Entry({ review, member }: { review: EntryReview; member: Member }) {
  const { id, steps, turn } = review;
  const file = useReviewFile(id, steps.length);
  const isTotallyDisabled = dataOf(file)?.relative?.isTotallyDisabled ?? false;
  return (
    <div className={styles.columns}>
      <EntrantCard review={review} member={member} isTotallyDisabled={isTotallyDisabled} />
      <LiveView live={file}>
        {({ notes }) => (
          <Stack>
            {(steps.length > 1 || !turn) && (
              <Card title="Historial">
                <ReviewTimeline steps={steps} notes={notes} names={REVIEWER_STEP_NAMES} />
              </Card>
            )}
            {turn && (
              <Card title="Decisión">
                <DecisionForm key={steps.length} review={review} member={member} />
              </Card>
            )}
          </Stack>
        )}
      </LiveView>
    </div>
  );
}

function Lead({ review, member }: { review: EntryReview; member: Member }) {
  const person = personOfReview(review, member);
  const link = (text: string) => <Link to={paths.adminMember(member.id)}>{text}</Link>;
  if (person === member) return <>Titular. {link('Ver su ficha')}</>;
  const relation = person && 'relation' in person ? RELATION_NAMES[person.relation] : 'Familiar';
  return (
    <>
      {relation} de {link(fullName(member))}
    </>
  );
}

export function EntryPage() {
  const { id = '' } = useParams();
  const today = useToday();
  const liveReview = useLiveRecord(ID_PATTERN.test(id) ? collections.entryReviews.doc(id) : null);
  const saved = dataOf(liveReview);
  const liveMember = useLiveRecord(saved ? collections.members.doc(saved.memberId) : null);
  const member = dataOf(liveMember);
  if (!saved || !member) {
    return (
      <StaffScreen title={TITLE} back={back}>
        <LiveView<unknown> live={saved ? liveMember : liveReview}>
          {() => <EmptyState title="No encontramos esa revisión" />}
        </LiveView>
      </StaffScreen>
    );
  }
  const review = reviewOn(saved, member, today);
  return (
    <StaffScreen
      title={TITLE}
      heading={nameInReview(review, member)}
      back={back}
      lead={<Lead review={review} member={member} />}
      aside={<DeadlineBadge review={review} />}
    >
      <Entry key={id} review={review} member={member} />
    </StaffScreen>
  );
}
