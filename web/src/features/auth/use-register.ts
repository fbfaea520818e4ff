import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { PlanId } from '@cobijo/domain/catalogue/plans';
import { registerSchema } from '@cobijo/domain/people/auth/operations';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import type { Refusal } from '@cobijo/domain/shared/refusal';
import { useRef } from 'react';
import { callOperation } from '@/lib/call-operation';
import { connectionFailure } from '@/lib/failures';
import type { RegistrationValues } from './registration-values';

/** A captcha token works once. Bad input is refused before it is used, and a lost call may repeat. */
export const hasSpentCaptcha = ({ code, message }: Refusal) =>
  code !== 'invalid' && message !== connectionFailure().message;

/** The same values go with the same request id, so a retry after a lost answer finds its account. */
export function useRegister(today: Day, planId: PlanId | null) {
  const last = useRef<{ content: string; requestId: string }>(null);
  return async ({ captchaToken, ...values }: RegistrationValues) => {
    const content = JSON.stringify([values, planId]);
    if (last.current?.content !== content)
      last.current = { content, requestId: crypto.randomUUID() };
    const input = { ...values, planId, captchaToken, requestId: last.current.requestId };
    await callOperation('register', parseInput(registerSchema(today), input));
  };
}
