import type { Mail } from '@cobijo/domain/registry/mail/records';
import sharedClient from '@sendgrid/client';
import sharedService from '@sendgrid/mail';
import type { Context } from '../context';
import type { Message } from './layout';
import { sendFailureOf } from './send-failure';

/** Each package exports one shared instance, and its typings hide the class. */
const another = <Instance extends object>(shared: Instance) =>
  new (shared.constructor as new () => Instance)();

function connectSendGrid({ secret, sandboxUrl, providerLimits }: Context) {
  const client = another(sharedClient);
  // Setting the key resets the address to the real service, so it must come first.
  client.setApiKey(secret('SENDGRID_API_KEY'));
  if (sandboxUrl) {
    const local = { url: '', baseUrl: sandboxUrl, proxy: false };
    client.setDefaultRequest(local);
  }
  const service = another(sharedService);
  service.setClient(client);
  service.setTimeout(providerLimits.timeoutMs);
  return service;
}

/** Resolves once SendGrid has accepted the message, and otherwise throws a `SendFailure`. */
export async function sendMessage(context: Context, mail: Mail, message: Message): Promise<void> {
  const { brand, emails } = context.settings;
  await connectSendGrid(context)
    .send({
      ...message,
      to: { email: mail.to },
      from: { email: emails.sender, name: brand },
      replyTo: { email: emails.support },
      customArgs: { mailId: mail.id },
      // Tracking would pass secret links through a third party, and tell it who reads what.
      trackingSettings: {
        clickTracking: { enable: false, enableText: false },
        openTracking: { enable: false },
      },
    })
    .catch((error: unknown) => {
      throw sendFailureOf(error);
    });
}
