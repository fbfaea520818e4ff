import type { Transfer, TransferStatus } from '@cobijo/domain/billing/transfers/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { useState } from 'react';

export interface ReviewDraft {
  status: TransferStatus;
  paidOn: Day;
  reason: string;
}

/** What the admin has set in each row and not saved. It outlives a change of page or of tab. */
export function useReviewDrafts() {
  const [edits, setEdits] = useState<Record<string, ReviewDraft & { revision: number }>>({});

  function draftOf({ id, revision, status, paidOn }: Transfer): ReviewDraft {
    const edited = edits[id];
    return {
      // A row that has changed since must be judged again, though what was typed in it stays.
      status: edited?.revision === revision ? edited.status : status,
      paidOn: status === 'aprobada' ? paidOn : (edited?.paidOn ?? paidOn),
      reason: edited?.reason ?? '',
    };
  }

  function edit(transfer: Transfer, change: Partial<ReviewDraft>) {
    const edited = { ...draftOf(transfer), ...change, revision: transfer.revision };
    setEdits((all) => ({ ...all, [transfer.id]: edited }));
  }

  return { draftOf, edit };
}
