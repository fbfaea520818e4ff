import type { Login } from '@cobijo/dev/stage/staff';
import { settings } from '@cobijo/domain/shared/settings';
import type { Page } from '@playwright/test';
import { signInOverHttp } from '../../support/http';
import { quietTabOf } from './windows';

/**
 * Opens a private address as someone who signed in earlier. The session is a real one from the Auth
 * emulator, left where Firebase Auth looks for it. To go through the form, use `signIn`.
 */
export async function openSignedIn(
  page: Page,
  login: Pick<Login, 'email' | 'password'>,
  path = '/myaccount',
) {
  const response = await signInOverHttp(login);
  if (!response.ok) throw new Error(`${login.email} could not sign in: ${await response.text()}`);
  const { localId, idToken, refreshToken, expiresIn } = await response.json();
  // Auth fetches the rest of the user when it restores the session.
  const user = {
    uid: localId,
    emailVerified: false,
    isAnonymous: false,
    stsTokenManager: {
      accessToken: idToken,
      refreshToken,
      expirationTime: Date.now() + Number(expiresIn) * 1000,
    },
  };
  await quietTabOf(page.context()).evaluate(({ key, value }) => localStorage.setItem(key, value), {
    key: `firebase:authUser:${settings.firebase.apiKey}:[DEFAULT]`,
    value: JSON.stringify(user),
  });
  await page.goto(path);
}
