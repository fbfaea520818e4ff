import type { PlanId } from '@cobijo/domain/catalogue/plans';
import { registerSchema } from '@cobijo/domain/people/auth/operations';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { callOperation } from '@/lib/call-operation';
import { useRequestId } from '@/lib/use-request-id';
import type { RegistrationValues } from './registration-values';

export function useRegister(today: Day, planId: PlanId | null, proposalToken?: string) {
  const requestIdOf = useRequestId();
  return async ({ captchaToken, ...values }: RegistrationValues) => {
    const input = { ...values, planId, captchaToken, requestId: requestIdOf([values, planId]) };
    const parsed = parseInput(registerSchema(today), input);
    if (proposalToken)
      await callOperation('registerByProposal', { ...parsed, token: proposalToken });
    else await callOperation('register', parsed);
  };
}
