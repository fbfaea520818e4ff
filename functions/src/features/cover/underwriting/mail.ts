import type { UnderwritingMail } from '@cobijo/domain/cover/underwriting/mail';
import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import { isOfHolder, reviewOn } from '@cobijo/domain/cover/underwriting/review-on';
import { lastStepOf } from '@cobijo/domain/cover/underwriting/steps';
import {
  describeCoverMeanwhile,
  describeWait,
  IF_UNANSWERED,
  personOfReview,
} from '@cobijo/domain/cover/underwriting/wording';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { aboutMember, greet, type Queued, type Templates } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

/** Evidence and an exclusion read alike, and so does every acceptance: the difference is a health fact. */
function newsOf(review: EntryReview, entry: string): [title: string, ...paragraphs: string[]] {
  if (review.turn === 'member' && review.dueOn) {
    return [
      `Necesitamos su respuesta sobre ${entry}`,
      `Auditoría médica le dejó un mensaje en su cuenta. Puede responder hasta el ${formatDay(review.dueOn)} inclusive. ${describeCoverMeanwhile(review)}`,
      IF_UNANSWERED,
    ];
  }
  if (review.turn === 'reviewer') {
    const isUnanswered = lastStepOf(review).kind === 'unanswered';
    const title = isUnanswered ? 'Venció el plazo para responder' : 'Recibimos su respuesta';
    return [`${title} sobre ${entry}`, describeWait(review)];
  }
  return [
    `Terminó la revisión de ${entry}`,
    'Su ingreso quedó firme. Puede ver el detalle en su cuenta.',
  ];
}

const entryReviewNews = aboutMember(
  async (context, member, { reviewId, step }: Queued<'entry-review-news'>) => {
    const saved = await read(context, collections.entryReviews.doc(reviewId));
    const review = saved && reviewOn(saved, member, context.today);
    if (!review || review.pausedOn || review.steps.length !== step + 1) return null;
    const name = personOfReview(review, member)?.firstName ?? 'su familiar';
    const [title, ...paragraphs] = newsOf(
      review,
      isOfHolder(review) ? 'su ingreso' : `el ingreso de ${name}`,
    );
    return {
      subject: title,
      heading: title,
      paragraphs: [greet(member), ...paragraphs],
      button: { label: 'Ver la revisión', url: context.siteUrl + siteRoutes.entryReviews },
      notes: ['Para cuidar sus datos de salud, no los envíe por correo: hágalo desde su cuenta.'],
    };
  },
);

export const underwritingTemplates: Templates<UnderwritingMail> = {
  'entry-review-news': entryReviewNews,
};
