import type { EntryReview, ReviewNote } from '@cobijo/domain/cover/underwriting/records';
import { textOfStep } from '@cobijo/domain/cover/underwriting/steps';
import { describeCoverMeanwhile, IF_UNANSWERED } from '@cobijo/domain/cover/underwriting/wording';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { ReactNode } from 'react';
import { Quote } from '@/shared/cover/underwriting/review-timeline';
import { Muted, Stack } from '@/ui/layout';
import { Loading } from '@/ui/states';

export interface QuestionProps {
  review: EntryReview;
  notes: ReviewNote[];
}

/** What the reviewer asks, and by when. Its children, the means to answer, wait for its words. */
export function Question(props: QuestionProps & { title: string; children: ReactNode }) {
  const { review, notes, title, children } = props;
  const text = textOfStep(notes, review.steps.length - 1);
  if (!text || !review.dueOn) return <Loading />;
  return (
    <Stack gap={3}>
      <h3>{title}</h3>
      <Quote>{text}</Quote>
      <p>
        Responda hasta el <strong>{formatDay(review.dueOn)}</strong>.{' '}
        {describeCoverMeanwhile(review)}
      </p>
      {children}
      <Muted small>{IF_UNANSWERED}</Muted>
    </Stack>
  );
}
