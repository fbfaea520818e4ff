import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import { isOfHolder } from '@cobijo/domain/cover/underwriting/review-on';
import { lastStepOf } from '@cobijo/domain/cover/underwriting/steps';
import { describeCoverMeanwhile, nameInReview } from '@cobijo/domain/cover/underwriting/wording';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Link } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { ButtonLink } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { useEntryReviews } from './use-entry-reviews';

function ReviewNotice({ review }: { review: EntryReview }) {
  const member = useMember();
  const { turn, dueOn } = review;
  if (turn === 'member' && dueOn) {
    const entry = isOfHolder(review)
      ? 'su ingreso'
      : `el ingreso de ${nameInReview(review, member)}`;
    return (
      <Notice
        tone="warning"
        title={`Necesitamos su respuesta sobre ${entry}`}
        action={
          <ButtonLink to={paths.entryReviews} size="sm">
            Leer y responder
          </ButtonLink>
        }
      >
        Tiene tiempo hasta el {formatDay(dueOn)}. {describeCoverMeanwhile(review)}
      </Notice>
    );
  }
  if (!isOfHolder(review) || review.termId !== member.terms.length) return null;
  const link = <Link to={paths.entryReviews}>Ver la revisión</Link>;
  if (turn && dueOn) {
    return (
      <Notice>
        Vamos a revisar su declaración jurada a más tardar el {formatDay(dueOn)}.{' '}
        {describeCoverMeanwhile(review)} {link}
      </Notice>
    );
  }
  const { kind } = lastStepOf(review);
  if (kind !== 'declined' && kind !== 'left') return null;
  return (
    <Notice tone="warning" title="Su ingreso quedó sin efecto">
      {link}
    </Notice>
  );
}

/** What the signed-in member must answer, and where their own entry stands until it is firm. */
export const ReviewNotices = ({ onlyFamily = false, withoutQuestions = false }) =>
  dataOf(useEntryReviews(useMember()))
    ?.filter((review) => !onlyFamily || !isOfHolder(review))
    .filter(({ turn }) => !withoutQuestions || turn !== 'member')
    .map((review) => <ReviewNotice key={review.id} review={review} />);
