import { codeOf } from '../log';

interface ProviderResponse {
  headers?: Record<string, string | undefined>;
  body?: { errors?: { message?: unknown }[] };
}

/** Why a message did not go. The text is for admins, and is safe to store and to log. */
export class SendFailure extends Error {
  override readonly name = 'SendFailure';

  constructor(
    message: string,
    /** `message` would be refused again, `service` holds up all mail, and `ours` could not be written. */
    readonly kind: 'message' | 'service' | 'ours' = 'service',
    /** When the provider will take messages again, in epoch milliseconds. */
    readonly notBefore = 0,
  ) {
    super(message);
  }
}

const TIMEOUT_CODES = ['ECONNABORTED', 'ETIMEDOUT'];

export const withoutAddresses = (text: string) => text.replace(/\S*(?:@|:\/\/)\S*/g, '…');

function detailOf({ body }: ProviderResponse): string {
  const message = body?.errors?.[0]?.message;
  return typeof message === 'string' ? `: ${withoutAddresses(message).slice(0, 160)}` : '';
}

/** Keeps only the cause: the SDK's own error holds the request, and so our key and the message. */
export function sendFailureOf(error: unknown): SendFailure {
  const code = codeOf(error);
  if (typeof code !== 'number') {
    const name = typeof code === 'string' ? code : 'sin código';
    return new SendFailure(
      TIMEOUT_CODES.includes(name)
        ? 'SendGrid no respondió a tiempo.'
        : `Falló la conexión con SendGrid (${name}).`,
    );
  }
  const { response = {} } = error as { response?: ProviderResponse };
  const answer = `(${code}${detailOf(response)}).`;
  // It comes as a 401, like a wrong key.
  if (/credits/i.test(answer))
    return new SendFailure(
      `Se agotaron los envíos del plan de SendGrid; hay que ampliarlo ${answer}`,
    );
  if (code === 429) {
    const resetsAt = Number(response.headers?.['x-ratelimit-reset']) * 1000 || 0;
    return new SendFailure(
      `Se alcanzó el límite de envíos de SendGrid ${answer}`,
      'service',
      resetsAt,
    );
  }
  if (code === 400 || code === 413)
    return new SendFailure(`SendGrid rechazó el mensaje ${answer}`, 'message');
  // Mending the key or the sender lets every waiting message through, so these are tried again.
  if (code === 401 || code === 403)
    return new SendFailure(`SendGrid no aceptó nuestra clave o el remitente ${answer}`);
  return new SendFailure(`SendGrid no está disponible ${answer}`);
}
