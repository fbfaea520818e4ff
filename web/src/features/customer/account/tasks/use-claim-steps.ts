import type { nextStepOf } from '@cobijo/domain/cover/claims/next-step';
import { useEffect, useState } from 'react';
import { dataOf } from '@/lib/live/live';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useOwnClaims } from '@/shared/cover/claims/use-own-claims';

/** The next step of each claim, by id. The claims and their rules load only while one is open. */
export function useClaimSteps() {
  const hasOpenClaim = !!useMember().claims?.some(({ isOpen }) => isOpen);
  const today = useToday();
  const claims = dataOf(useOwnClaims(hasOpenClaim))?.rows ?? [];
  const [rules, setRules] = useState<{ nextStepOf: typeof nextStepOf }>();
  useEffect(() => {
    // Without the rules, the summaries on the member still show a request for proof.
    if (hasOpenClaim) import('@cobijo/domain/cover/claims/next-step').then(setRules, () => null);
  }, [hasOpenClaim]);
  return (
    rules && Object.fromEntries(claims.map((each) => [each.id, rules.nextStepOf(each, today)]))
  );
}
