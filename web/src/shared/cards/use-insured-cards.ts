import { insuredCardsOf } from '@cobijo/domain/cover/verification/insured-cards';
import { useEffect } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useMember } from '@/lib/session/session';
import { useIsOnline } from '@/lib/use-is-online';
import { useToday } from '@/lib/use-today';

const FIRST_RETRY_MS = 3000;

/** The signed-in member's cards. It asks for any code that is missing, which then arrives live. */
export function useInsuredCards() {
  const cards = insuredCardsOf(useMember(), useToday());
  const shouldAsk = useIsOnline() && cards.some(({ code }) => code === null);
  useEffect(() => {
    if (!shouldAsk) return;
    let isWanted = true;
    function ask(retryMs: number) {
      if (!isWanted) return;
      callOperation('issueCards', {}).catch(() => setTimeout(() => ask(2 * retryMs), retryMs));
    }
    ask(FIRST_RETRY_MS);
    return () => {
      isWanted = false;
    };
  }, [shouldAsk]);
  return cards;
}
