import { dutyProblem, hadHandIn } from '@cobijo/domain/billing/payouts/duties';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { useEffect, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useSession } from '@/lib/session/session';

/** Says why the user must leave one of these payouts to a colleague. It asks for the team only if that matters. */
export function useDutyProblem(payouts: readonly Payout[]): (payout: Payout) => string | null {
  const session = useSession();
  const uid = session.status === 'signed-in' ? session.uid : '';
  const [payers, setPayers] = useState<string[]>([]);
  const isInvolved = payouts.some((payout) => payout.status === 'due' && hadHandIn(payout, uid));
  useEffect(() => {
    // If this fails, the server still refuses, and with the same words.
    if (isInvolved) callOperation('listPayers', {}).then(setPayers, () => setPayers([]));
  }, [isInvolved]);
  return (payout) => (payout.status === 'due' ? dutyProblem(payout, uid, payers) : null);
}
