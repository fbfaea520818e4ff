import { settings } from '@cobijo/domain/shared/settings';

export const SECRET_NAMES = [
  'RECAPTCHA_SECRET',
  'MERCADOPAGO_ACCESS_TOKEN',
  'MERCADOPAGO_WEBHOOK_SECRET',
  'SENDGRID_API_KEY',
] as const;
export type SecretName = (typeof SECRET_NAMES)[number];

export interface Environment {
  siteUrl: string;
  /** Set only on the local emulators. It stands in for every provider and turns on the demo clock. */
  sandboxUrl: string | null;
  /** For each request to a provider, and before its first retry. */
  providerLimits: { timeoutMs: number; retryDelayMs: number };
  secret: (name: SecretName) => string;
}

const loopbackOr = (fallback: string, url = '') =>
  /^http:\/\/127\.0\.0\.1:\d+$/.test(url) ? url : fallback;

export function readEnvironment(variables = process.env): Environment {
  // No deployed project can pass: ids that start with `demo-` exist only on the emulators.
  const isLocal =
    !!variables.FIRESTORE_EMULATOR_HOST && !!variables.GCLOUD_PROJECT?.startsWith('demo-');
  return {
    siteUrl: isLocal
      ? loopbackOr('http://127.0.0.1:5050', variables.COBIJO_SITE_URL)
      : settings.siteUrl,
    sandboxUrl: isLocal ? loopbackOr('http://127.0.0.1:5055', variables.COBIJO_SANDBOX_URL) : null,
    providerLimits: { timeoutMs: 10_000, retryDelayMs: 1000 },
    secret(name) {
      const value = variables[name]?.trim();
      if (!value) throw new Error(`The secret ${name} is not set`);
      // The sandbox's values are public, so anyone could sign a notification with one.
      if (!isLocal && /^(SG\.)?sandbox-/.test(value))
        throw new Error(`The secret ${name} has the sandbox's value`);
      return value;
    },
  };
}
