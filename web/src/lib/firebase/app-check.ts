import { Refusal } from '@cobijo/domain/shared/refusal';
import { settings } from '@cobijo/domain/shared/settings';
import { getToken, initializeAppCheck, ReCaptchaEnterpriseProvider } from 'firebase/app-check';
import { app } from './app';

declare global {
  interface ImportMetaEnv {
    /** Set by a deploy with `appCheck`. Import this file only under it, so that other builds drop it. */
    readonly VITE_APP_CHECK?: string;
  }
}

/** The SDK waits for ever when reCAPTCHA's script is blocked. */
const PATIENCE_MS = 15_000;

const FAILED =
  'No pudimos hacer la verificación de seguridad. Revise su conexión o su bloqueador de anuncios, y recargue la página.';

const provider = new ReCaptchaEnterpriseProvider(settings.appCheck?.siteKey ?? '');
const appCheck = initializeAppCheck(app, { provider });

/** Resolves once there is a token, which the other SDKs then send by themselves. */
export const passAppCheck = () =>
  new Promise<unknown>((resolve, reject) => {
    const giveUp = () => reject(new Refusal('unavailable', FAILED));
    const deadline = setTimeout(giveUp, PATIENCE_MS);
    void getToken(appCheck)
      .then(resolve, giveUp)
      .finally(() => clearTimeout(deadline));
  });
