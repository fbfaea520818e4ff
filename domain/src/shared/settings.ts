import values from '../../../settings.json' with { type: 'json' };

type Written = typeof values;

/** A setting added since the first release is optional, so that an older file still works. */
export type Settings = Omit<Written, 'legacyApi' | 'appCheck' | 'insurer'> & {
  /** The web app's id, and a reCAPTCHA Enterprise key. App Check is off without it. */
  appCheck?: { appId: string; siteKey: string };
  /** `address` is printed on a member's policy. */
  insurer: Omit<Written['insurer'], 'address'> & { address?: string };
  legacyApi: Omit<Written['legacyApi'], 'enabled'> & { enabled?: boolean };
  /** The public key that SendGrid signs its events with. Without it, bounces go unnoticed. */
  sendgridWebhookKey?: string;
};

/** The owner's public settings. They are built into the web bundle, so no secret belongs here. */
export const settings: Settings = values;

export const isLegacyApiOn = ({ legacyApi }: Settings) => legacyApi.enabled !== false;
