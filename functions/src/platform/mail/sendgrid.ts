import type { Mail } from '@cobijo/domain/registry/mail/records';
import sharedClient from '@sendgrid/client';
import sharedService from '@sendgrid/mail';
import type { Context } from '../context';
import { codeOf } from '../log';
import type { Message } from './layout';
import { SendFailure, sendFailureOf } from './send-failure';

/** Each package exports one shared instance, and its typings hide the class. */
const another = <Instance extends object>(shared: Instance) =>
  new (shared.constructor as new () => Instance)();

function connectClient({ secret, sandboxUrl, providerLimits }: Context) {
  const client = another(sharedClient);
  // Setting the key resets the address to the real service, so it must come first.
  client.setApiKey(secret('SENDGRID_API_KEY'));
  if (sandboxUrl) {
    const local = { url: '', baseUrl: sandboxUrl, proxy: false };
    client.setDefaultRequest(local);
  }
  const limits = { url: '', timeout: providerLimits.timeoutMs };
  client.setDefaultRequest(limits);
  return client;
}

function connectSendGrid(context: Context) {
  const service = another(sharedService);
  service.setClient(connectClient(context));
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
      customArgs: { mailId: mail.id, attempt: String(mail.attempts) },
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

const SUPPRESSION_LISTS = ['bounces', 'spam_reports', 'invalid_emails'];

/** Takes an address off the lists that make SendGrid drop its mail, or throws a `SendFailure`. */
export async function liftSuppressions(context: Context, address: string): Promise<void> {
  const client = connectClient(context);
  for (const list of SUPPRESSION_LISTS) {
    const url = `/v3/suppression/${list}/${encodeURIComponent(address)}`;
    await client.request({ method: 'DELETE', url }).catch((error: unknown) => {
      if (codeOf(error) === 404) return;
      throw codeOf(error) === 403
        ? new SendFailure('A la clave de SendGrid le falta el permiso Suppressions.')
        : sendFailureOf(error);
    });
  }
}
