import type { LedgerMovement, Membership, TermSummary } from './types';

/** Whether we gave back every payment of a term. A chargeback is money taken, and does not count. */
export function wasRefundedInFull(
  term: Pick<TermSummary, 'id' | 'ending'>,
  ledger: readonly LedgerMovement[],
): boolean {
  if (['fraud', 'death'].includes(term.ending?.reason ?? '')) return false;
  const movements = ledger.filter(({ termId }) => termId === term.id);
  const settledIds = movements.map((each) => {
    if (each.kind !== 'reversal') return each.replaces;
    return each.reason === 'chargeback' ? null : each.reverses;
  });
  return movements.every(({ kind, id }) => kind === 'reversal' || settledIds.includes(id));
}

/** Whether the member's CUIL is reserved for them, so that no other account can buy with it. */
export const holdsCuil = ({ hasPaid, isRefunded }: Membership) => hasPaid && !isRefunded;
