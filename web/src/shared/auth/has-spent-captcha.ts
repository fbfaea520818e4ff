import type { Refusal } from '@cobijo/domain/shared/refusal';
import { connectionFailure } from '@/lib/failures';

/** A captcha token works once. Bad input is refused before it is used, and a lost call may repeat. */
export const hasSpentCaptcha = ({ code, message }: Refusal) =>
  code !== 'invalid' && message !== connectionFailure().message;
