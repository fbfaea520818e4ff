import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Context } from './context';
import { logFailure } from './log';

interface CaptchaAnswer {
  success?: boolean;
  'error-codes'?: string[];
}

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
  if (verdict['error-codes']?.includes('invalid-input-secret'))
    throw new Error('reCAPTCHA refused our secret');
  return verdict;
}

/** Spends the token, which is good only once. */
export async function verifyCaptcha(context: Context, token: string): Promise<void> {
  const verdict = await askRecaptcha(context, token).catch((error: unknown) => {
    logFailure('captcha', error);
    throw new Refusal(
      'unavailable',
      'No pudimos hacer la verificación de seguridad. Inténtelo de nuevo.',
    );
  });
  if (verdict.success === true) return;
  const message = 'La verificación venció. Vuelva a marcar "No soy un robot".';
  throw new Refusal('forbidden', message, { captchaToken: message });
}
