import type { OperationResult } from '@cobijo/domain/registry/operations';
import { useEffect, useState } from 'react';
import { callOperation } from '@/lib/call-operation';

export type ListedProducer = OperationResult<'listProducers'>[number];

type Outcome = ListedProducer[] | 'loading' | 'error';

export function useProducers() {
  const [outcome, setOutcome] = useState<Outcome>('loading');
  useEffect(() => {
    if (outcome !== 'loading') return;
    callOperation('listProducers', {}).then(setOutcome, () => setOutcome('error'));
  }, [outcome]);
  return { outcome, retry: () => setOutcome('loading') };
}
