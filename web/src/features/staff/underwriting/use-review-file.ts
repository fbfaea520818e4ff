import type { OperationResult } from '@cobijo/domain/registry/operations';
import { useEffect, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import type { Live } from '@/lib/live/live';

type ReviewFile = OperationResult<'readEntryReview'>;

/** A review's words and files, read again with each new step. Each reading is audited. */
export function useReviewFile(reviewId: string, stepCount: number): Live<ReviewFile> {
  const [tries, setTries] = useState(0);
  const [answer, setAnswer] = useState<{ key: string; file: ReviewFile | null } | null>(null);
  const key = `${reviewId} ${stepCount} ${tries}`;
  useEffect(() => {
    let isCurrent = true;
    void callOperation('readEntryReview', { reviewId })
      .catch(() => null)
      .then((file) => isCurrent && setAnswer({ key, file }));
    return () => {
      isCurrent = false;
    };
  }, [reviewId, key]);
  if (answer?.key !== key) return { status: 'loading' };
  return answer.file
    ? { status: 'ready', data: answer.file }
    : { status: 'error', retry: () => setTries(tries + 1) };
}
