import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { Term } from '@cobijo/domain/membership/types';
import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';

/** Names the day of a scheduled ending, which no payment puts off. Draws nothing without one. */
export const EndingNotice = ({ term, children }: { term: Term; children?: ReactNode }) =>
  term.ending && (
    <Notice tone="warning" title="Su cobertura tiene fecha de baja">
      {children} La baja rige desde el <strong>{formatDay(term.ending.endsOn)}</strong>, aunque esté
      al día con los pagos. Si no lo esperaba, escríbanos.
    </Notice>
  );
