// Auth's own multi-factor, by SMS. Everything here throws a `Refusal` that says what was wrong.
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { FirebaseError } from 'firebase/app';
import {
  multiFactor,
  PhoneAuthProvider,
  PhoneMultiFactorGenerator,
  RecaptchaVerifier,
  type MultiFactorAssertion,
  type MultiFactorResolver,
  type PhoneInfoOptions,
} from 'firebase/auth';
import { auth } from '../firebase/auth';
import { whileRenewingSession } from './renew-session';
import { explainAuthFailure } from './sign-in';

/** Hands Auth the code that the SMS brought. */
export type ConfirmCode = (code: string) => Promise<unknown>;

function refuse(error: unknown): never {
  const code = error instanceof FirebaseError ? error.code : '';
  switch (code) {
    case 'auth/invalid-verification-code':
      throw invalidField('code', 'El código no es correcto. Use el del último SMS.');
    case 'auth/code-expired':
    case 'auth/invalid-verification-id':
      throw invalidField('code', 'El código venció. Pida otro.');
    case 'auth/invalid-phone-number':
      throw invalidField('phone', 'No podemos enviar un SMS a ese número');
    case 'auth/requires-recent-login':
    case 'auth/invalid-multi-factor-session':
    case 'auth/multi-factor-info-not-found':
      throw new Refusal('signed-out', 'Este intento venció. Vuelva a empezar con su contraseña.');
    case 'auth/unverified-email':
      throw new Refusal('forbidden', 'Primero debe confirmar su correo.');
    case 'auth/operation-not-allowed':
    case 'auth/quota-exceeded':
      throw new Refusal(
        'unavailable',
        'El envío de SMS no está habilitado o agotó su cupo. Avise a quien administra el sitio.',
      );
    case 'auth/captcha-check-failed':
    case 'auth/invalid-app-credential':
      throw new Refusal(
        'unavailable',
        'No pudimos comprobar que no es un robot. Vuelva a intentarlo.',
      );
    default:
      throw explainAuthFailure(code);
  }
}

/** Auth sends an SMS only after its own invisible reCAPTCHA, which serves once. */
async function sendCode(
  to: PhoneInfoOptions,
  use: (assertion: MultiFactorAssertion) => Promise<unknown>,
): Promise<ConfirmCode> {
  auth.languageCode = 'es-419';
  const holder = document.body.appendChild(document.createElement('div'));
  const captcha = new RecaptchaVerifier(auth, holder, { size: 'invisible' });
  try {
    const sentId = await new PhoneAuthProvider(auth).verifyPhoneNumber(to, captcha).catch(refuse);
    return (code) =>
      use(PhoneMultiFactorGenerator.assertion(PhoneAuthProvider.credential(sentId, code))).catch(
        refuse,
      );
  } finally {
    captcha.clear();
    holder.remove();
  }
}

export const sendSignInCode = (pending: MultiFactorResolver) =>
  sendCode({ multiFactorHint: pending.hints[0], session: pending.session }, (assertion) =>
    pending.resolveSignIn(assertion),
  );

/** Auth enrols only a session that has just given its password. */
export async function sendEnrolmentCode(phoneNumber: string) {
  if (!auth.currentUser) throw new Refusal('signed-out', 'Inicie sesión para continuar.');
  const factors = multiFactor(auth.currentUser);
  const session = await factors.getSession().catch(refuse);
  return sendCode({ phoneNumber, session }, (assertion) =>
    whileRenewingSession(() => factors.enroll(assertion)),
  );
}
