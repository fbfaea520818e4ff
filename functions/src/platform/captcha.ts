import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Context } from './context';
import { logFailure } from './log';

interface CaptchaAnswer {
  success?: boolean;
  'error-codes'?: string[];
}

/** A new token mends these. Any other, such as a bad secret or a spent quota, is ours to mend. */
const VISITOR_ERRORS = ['missing-input-response', 'invalid-input-response', 'timeout-or-duplicate'];

async function askRecaptcha(context: Context, token: string): Promise<CaptchaAnswer> {
  const response = await fetch(
    `${context.sandboxUrl ?? 'https://www.google.com'}/recaptcha/api/siteverify`,
    {
      method: 'POST',
      body: new URLSearchParams({ secret: context.secret('RECAPTCHA_SECRET'), response: token }),
      signal: AbortSignal.timeout(context.providerLimits.timeoutMs),
    },
  );
  if (!response.ok) throw new Error(`reCAPTCHA answered ${response.status}`);
  const verdict = (await response.json()) as CaptchaAnswer;
  const ours = verdict['error-codes']?.filter((code) => !VISITOR_ERRORS.includes(code)) ?? [];
  if (!verdict.success && ours.length > 0) throw new Error(`reCAPTCHA said: ${ours.join(', ')}`);
  return verdict;
}

/** Spends the token, which is good only once. */
export async function verifyCaptcha(context: Context, token: string): Promise<void> {
  const verdict = await askRecaptcha(context, token).catch((error: unknown) => {
    logFailure('captcha', error);
    throw new Refusal(
      'unavailable',
      'No pudimos hacer la verificación de seguridad por un problema nuestro, no suyo. Inténtelo de nuevo en unos minutos.',
    );
  });
  if (verdict.success === true) return;
  const message = 'La verificación venció. Vuelva a marcar "No soy un robot".';
  throw new Refusal('forbidden', message, { captchaToken: message });
}
