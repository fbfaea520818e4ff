import { debitPhase } from '@cobijo/domain/billing/cards/debit-phase';
import { useEffect, useRef } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useOpenOrder } from './use-open-order';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';

/** Asks once, on arrival, about a visit to Mercado Pago from which the member never came back, or a pause. */
export function useSyncOnArrival() {
  const order = useOpenOrder();
  const phase = debitPhase(useMember(), useToday());
  const hasLooked = useRef(false);
  useEffect(() => {
    if (order.status !== 'ready' || hasLooked.current) return;
    hasLooked.current = true;
    if (!order.data?.checkout && !['pending', 'starting', 'paused'].includes(phase)) return;
    // Nobody asked, so a failure is not shown: the notification or reconciliation will follow.
    callOperation('syncPayments', {}).catch(() => undefined);
  }, [order, phase]);
}
