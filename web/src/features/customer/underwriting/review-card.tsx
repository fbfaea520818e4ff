import type { EntryReview, ReviewNote } from '@cobijo/domain/cover/underwriting/records';
import { isOfHolder } from '@cobijo/domain/cover/underwriting/review-on';
import { lastStepOf } from '@cobijo/domain/cover/underwriting/steps';
import {
  describeWait,
  MEMBER_STEP_NAMES,
  nameInReview,
} from '@cobijo/domain/cover/underwriting/wording';
import { queries } from '@cobijo/domain/registry/queries';
import { Link } from 'react-router-dom';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { ReviewTimeline } from '@/shared/cover/underwriting/review-timeline';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { LiveView } from '@/ui/live-view';
import { EvidenceRequest } from './evidence-request';
import { ExclusionProposal } from './exclusion-proposal';

/** More than a review can have. */
const NOTES_READ = 100;

const hasFallenThrough = (review: EntryReview) =>
  ['declined', 'left'].includes(lastStepOf(review).kind);

function ReviewBadge({ review }: { review: EntryReview }) {
  if (review.turn === 'member') return <Badge tone="warning">Espera su respuesta</Badge>;
  if (review.turn === 'reviewer') return <Badge tone="info">En revisión</Badge>;
  if (review.pausedOn) return <Badge>Detenida</Badge>;
  if (hasFallenThrough(review)) return <Badge tone="danger">Sin efecto</Badge>;
  const hasExclusion = lastStepOf(review).kind === 'exclusion-accepted';
  return <Badge tone="success">{hasExclusion ? 'Aceptado con exclusión' : 'Aceptado'}</Badge>;
}

function WhatIsNext({ review, notes }: { review: EntryReview; notes: ReviewNote[] }) {
  if (review.turn === 'member') {
    const Question =
      lastStepOf(review).kind === 'evidence-asked' ? EvidenceRequest : ExclusionProposal;
    return <Question key={review.steps.length} review={review} notes={notes} />;
  }
  if (review.turn === 'reviewer') return <p>{describeWait(review)}</p>;
  if (review.pausedOn) return <p>La póliza no está vigente, así que no hay nada para responder.</p>;
  if (!hasFallenThrough(review) || !isOfHolder(review)) return null;
  return (
    <p>
      La póliza terminó, y le corresponde todo lo que pagó por ella. Puede seguir el reintegro en{' '}
      <Link to={paths.ownRequests}>sus solicitudes</Link>.
    </p>
  );
}

export function ReviewCard({ review }: { review: EntryReview }) {
  const member = useMember();
  const notes = useLiveList(queries.notesOfReview(member.id, review.id), NOTES_READ);
  // An open question is drawn above, with the means to answer it.
  const steps = review.turn === 'member' ? review.steps.slice(0, -1) : review.steps;
  return (
    <Card title={nameInReview(review, member)} action={<ReviewBadge review={review} />}>
      <LiveView live={notes}>
        {({ rows }) => (
          <>
            <WhatIsNext review={review} notes={rows} />
            <ReviewTimeline steps={steps} notes={rows} names={MEMBER_STEP_NAMES} />
          </>
        )}
      </LiveView>
    </Card>
  );
}
