import { Refusal } from '@cobijo/domain/shared/refusal';
import type { FormikHelpers } from 'formik';
import { asRefusal, connectionFailure } from '@/lib/failures';

/** A captcha token works once. Bad input is refused before it is used, and a lost call may repeat. */
const hasSpentCaptcha = ({ code, message }: Refusal) =>
  code !== 'invalid' && message !== connectionFailure().message;

/** Clears a spent captcha, and gives the refusal with each message under the field that shows it. */
export async function signUpRefusal(
  error: unknown,
  form: Pick<FormikHelpers<unknown>, 'setFieldValue'>,
  emailTakenMessage?: string,
): Promise<Refusal> {
  const refusal = asRefusal(error);
  if (hasSpentCaptcha(refusal)) await form.setFieldValue('captchaToken', '');
  // The captcha has no input to put a message beside, so its message goes above the button.
  const { captchaToken, ...fields } = refusal.fields;
  const taken = { email: emailTakenMessage ?? refusal.message };
  return new Refusal(
    refusal.code,
    refusal.message,
    refusal.code === 'email-taken' ? taken : fields,
  );
}
