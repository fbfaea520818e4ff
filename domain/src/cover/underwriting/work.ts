import { workKind } from '../../people/work/kind';
import { adminEntryRouteOf } from '../../shared/site-routes';
import { underwritingQueries } from './queries';
import { isOfHolder } from './review-on';
import { lastStepOf } from './steps';
import { REVIEWER_STEP_NAMES } from './wording';

export const underwritingWork = {
  entry: workKind({
    names: ['ingreso por revisar', 'ingresos por revisar'],
    permission: 'health.review',
    waiting: underwritingQueries.entryReviewsWaitingFor('reviewer'),
    workOf: (review) =>
      review.turn === 'reviewer'
        ? {
            title: isOfHolder(review) ? 'Ingreso del titular' : 'Alta de un familiar',
            memberId: review.memberId,
            detail: REVIEWER_STEP_NAMES[lastStepOf(review).kind],
            since: review.openedAt,
            dueOn: review.dueOn,
            place: adminEntryRouteOf(review.id),
          }
        : null,
  }),
};
