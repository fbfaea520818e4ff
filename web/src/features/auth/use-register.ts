import type { PlanId } from '@cobijo/domain/catalogue/plans';
import { registerSchema } from '@cobijo/domain/people/auth/operations';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { useRef } from 'react';
import { callOperation } from '@/lib/call-operation';
import type { RegistrationValues } from './registration-values';

/** The same values go with the same request id, so a retry after a lost answer finds its account. */
export function useRegister(today: Day, planId: PlanId | null, proposalToken?: string) {
  const last = useRef<{ content: string; requestId: string }>(null);
  return async ({ captchaToken, ...values }: RegistrationValues) => {
    const content = JSON.stringify([values, planId]);
    if (last.current?.content !== content)
      last.current = { content, requestId: crypto.randomUUID() };
    const input = { ...values, planId, captchaToken, requestId: last.current.requestId };
    const parsed = parseInput(registerSchema(today), input);
    if (proposalToken)
      await callOperation('registerByProposal', { ...parsed, token: proposalToken });
    else await callOperation('register', parsed);
  };
}
