import type { OperationResult } from '@cobijo/domain/registry/operations';
import { useEffect, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import type { Live } from '@/lib/live/live';
import { useToday } from '@/lib/use-today';

type Opened = OperationResult<'openClaim'>;

/**
 * Ready once the reading has been audited. It asks again on a new day, which changes the assessment,
 * and for another person, who has another declaration.
 */
export function useOpenedClaim(claimId: string, personId: string): Live<Opened> {
  const today = useToday();
  const [tries, setTries] = useState(0);
  const [opened, setOpened] = useState<Opened | 'failed' | null>(null);
  useEffect(() => {
    let isCurrent = true;
    void callOperation('openClaim', { claimId })
      .catch(() => 'failed' as const)
      .then((answer) => isCurrent && setOpened(answer));
    return () => {
      isCurrent = false;
    };
  }, [claimId, personId, today, tries]);

  function retry() {
    setOpened(null);
    setTries(tries + 1);
  }

  if (!opened) return { status: 'loading' };
  return opened === 'failed' ? { status: 'error', retry } : { status: 'ready', data: opened };
}
