import { debitPhase } from '@cobijo/domain/billing/cards/debit-phase';
import { useEffect, useRef } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useOpenOrder } from './use-open-order';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';

/** The running debit last asked about, and the day. Moving between pages does not ask again. */
let lastLook = '';

/**
 * Asks once, on arrival, about a visit to Mercado Pago from which the member never came back, or a
 * debit. Reconciliation leaves a running one alone until its eve, and its payer may have cancelled it.
 */
export function useSyncOnArrival() {
  const order = useOpenOrder();
  const member = useMember();
  const today = useToday();
  const phase = debitPhase(member, today);
  const { debit } = member;
  const isRunning = debit?.status === 'authorized' && phase !== 'stopping';
  const look = isRunning ? `${debit.subscriptionId} ${today}` : '';
  const hasLooked = useRef(false);
  useEffect(() => {
    if (order.status !== 'ready' || hasLooked.current) return;
    hasLooked.current = true;
    const isAwaited = !!order.data?.checkout || ['pending', 'starting', 'paused'].includes(phase);
    if (!isAwaited && (!look || look === lastLook)) return;
    lastLook = look;
    // Nobody asked, so a failure is not shown: the notification or reconciliation will follow.
    callOperation('syncPayments', {}).catch(() => undefined);
  }, [order, phase, look]);
}
