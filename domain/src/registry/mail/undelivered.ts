import type { AddressFault, Mail, Undelivered } from './records';

/** What staff read of a message that SendGrid accepted and did not deliver. */
export const UNDELIVERED_TEXTS: Record<Undelivered, string> = {
  bounce: 'La casilla no existe o rechaza nuestros correos.',
  spam: 'Quien lo recibió marcó un correo nuestro como no deseado.',
  blocked: 'El servidor de destino lo rechazó por ahora; puede tener la casilla llena.',
  dropped: 'SendGrid lo descartó. Su panel de actividad dice por qué.',
};

/** After these SendGrid drops all mail to the address. The others concern one message. */
export const isAddressFault = (cause: Undelivered | null | undefined): cause is AddressFault =>
  cause === 'bounce' || cause === 'spam';

/** Whether the message has been put back in the outbox since that attempt. */
export const isSuperseded = ({ requeued }: Mail, attempt: number) =>
  attempt <= (requeued?.attempts ?? 0);

/** Whether a report adds anything. They come repeated and in any order, so only a graver one does. */
export const isNews = (mail: Mail, attempt: number, cause: Undelivered) =>
  !isSuperseded(mail, attempt) &&
  (!mail.undelivered || (isAddressFault(cause) && !isAddressFault(mail.undelivered)));

export const asUndelivered = (
  mail: Mail,
  cause: Undelivered,
  status: 'bounced' | 'failed',
): Mail => ({
  ...mail,
  status,
  undelivered: cause,
  lastError: UNDELIVERED_TEXTS[cause],
  nextAttemptAt: null,
  leasedUntil: null,
});

/** Due at once, with its retries starting over. Its template decides again whether it is still true. */
export const asRequeued = (mail: Mail, at: Mail['queuedAt']): Mail => ({
  ...mail,
  status: 'queued',
  undelivered: null,
  requeued: { at, attempts: mail.attempts },
  nextAttemptAt: at,
  leasedUntil: null,
  sentAt: null,
});
