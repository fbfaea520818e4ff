import { underwritingRoutes } from '@cobijo/domain/cover/underwriting/downloads';
import type {
  EntryReview,
  ReviewNote,
  ReviewStepKind,
} from '@cobijo/domain/cover/underwriting/records';
import { filesOfStep, textOfStep } from '@cobijo/domain/cover/underwriting/steps';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { ReactNode } from 'react';
import { Muted } from '@/ui/layout';
import { FileButton } from '../../files/file-button';
import { RemoveFileButton } from '../../files/remove-file-button';
import styles from './review.module.css';

/** A reviewer's or a member's own words. */
export const Quote = ({ children }: { children: ReactNode }) => (
  <blockquote className={styles.quote}>{children}</blockquote>
);

interface EvidenceFilesProps {
  notes: ReviewNote[];
  step: number;
  /** Given while the files have not been handed in. */
  remove?: (noteId: string) => Promise<unknown>;
}

export function EvidenceFiles({ notes, step, remove }: EvidenceFilesProps) {
  const files = filesOfStep(notes, step);
  if (files.length === 0) return null;
  return (
    <ul className={styles.files} aria-label="Archivos recibidos">
      {files.map(({ id, name }) => (
        <li key={id}>
          <span>{name}</span>
          <FileButton
            route={underwritingRoutes.evidence(id)}
            mode="view"
            variant="ghost"
            size="sm"
            aria-label={`Ver ${name}`}
          >
            Ver
          </FileButton>
          {remove && <RemoveFileButton name={name} remove={() => remove(id)} />}
        </li>
      ))}
    </ul>
  );
}

interface ReviewTimelineProps {
  steps: EntryReview['steps'];
  notes: ReviewNote[];
  names: Record<ReviewStepKind, string>;
}

/** Oldest first, each step with its words and the files sent for it. */
export const ReviewTimeline = ({ steps, notes, names }: ReviewTimelineProps) => (
  <ol className={styles.timeline} aria-label="Pasos de la revisión">
    {steps.map(({ kind, on }, step) => (
      <li key={step}>
        <div>
          <strong>{names[kind]}</strong>
          <Muted small>{formatDay(on)}</Muted>
        </div>
        {textOfStep(notes, step) && <Quote>{textOfStep(notes, step)}</Quote>}
        <EvidenceFiles notes={notes} step={step} />
      </li>
    ))}
  </ol>
);
