import type { Context } from '../context';

/** Calls Auth as a browser would, for what the Admin SDK cannot do: check a password or a link. */
export function callAuthAsBrowser(
  context: Context,
  method: 'signInWithPassword' | 'resetPassword',
  body: object,
): Promise<Response> {
  const emulator = context.sandboxUrl && process.env.FIREBASE_AUTH_EMULATOR_HOST;
  const host = `${emulator ? `http://${emulator}/` : 'https://'}identitytoolkit.googleapis.com`;
  // One emulator holds many projects, and its API keys do not tell them apart.
  const project = emulator && { targetProjectId: context.auth.app.options.projectId };
  return fetch(`${host}/v1/accounts:${method}?key=${context.settings.firebase.apiKey}`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      // For a key that is restricted to the site.
      referer: context.siteUrl,
      ...(emulator && { authorization: 'Bearer owner' }),
    },
    body: JSON.stringify({ ...body, ...project }),
    signal: AbortSignal.timeout(context.providerLimits.timeoutMs),
  });
}
