import type { OperationInput, OperationResult } from '@cobijo/domain/registry/operations';
import { useEffect, useEffectEvent, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';

/** Before each try. After the last one it is the payer who asks. */
const PAUSES_MS = [0, 2_000, 4_000, 8_000, 16_000];

/** Has the server ask Mercado Pago. `useSyncRetries` decides when. */
export function usePaymentSync(input: OperationInput<'syncPayments'>) {
  const [answer, setAnswer] = useState<OperationResult<'syncPayments'>>();
  const [tries, setTries] = useState(0);
  const action = useAction(async () => {
    try {
      setAnswer(await callOperation('syncPayments', input));
    } finally {
      setTries((count) => count + 1);
    }
  });
  return { ...action, answer, tries, hasGivenUp: tries >= PAUSES_MS.length };
}

export type PaymentSync = ReturnType<typeof usePaymentSync>;

/** Syncs on arrival, and again after growing pauses for as long as the result is awaited. */
export function useSyncRetries(sync: PaymentSync, isAwaited: boolean) {
  const ask = useEffectEvent(() => sync.run());
  const isDue = !sync.isRunning && (sync.tries === 0 || isAwaited);
  const pause = isDue ? PAUSES_MS[sync.tries] : undefined;
  useEffect(() => {
    if (pause === undefined) return undefined;
    const timer = setTimeout(() => ask(), pause);
    return () => clearTimeout(timer);
  }, [pause]);
}
