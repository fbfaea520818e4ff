// What staff can send a member from their file, and when each is worth sending.
import { isLeftToDebit } from '../../billing/cards/debit';
import { renewalPromise } from '../../billing/orders/renewal-promise';
import { entryAgeProblem } from '../../catalogue/eligibility';
import type { PriceList } from '../../catalogue/prices';
import { canDownloadCertificate } from '../../cover/certificates/certificates';
import { isLeaving } from '../../membership/ending';
import { runningTerm, stateOn } from '../../membership/standing';
import { isCovered } from '../../membership/states';
import { hasLogin, noticeAddressOf, noticeLoginOf } from '../../people/members/care';
import type { Member } from '../../people/members/records';
import type { Day, Month } from '../../shared/calendar/days';

export const SENDABLES = ['payment', 'certificate', 'password'] as const;
export type Sendable = (typeof SENDABLES)[number];

export const SENDABLE_NAMES: Record<Sendable, string> = {
  payment: 'Enlace de pago',
  certificate: 'Certificado',
  password: 'Enlace de contraseña',
};

export const CHANNELS = ['email', 'whatsapp'] as const;
export type Channel = (typeof CHANNELS)[number];

/** We never learn whether a WhatsApp text was sent. */
export const CHANNEL_NAMES: Record<Channel, string> = {
  email: 'Por correo',
  whatsapp: 'Texto abierto en WhatsApp',
};

export interface Recipient {
  member: Member;
  prices: PriceList;
  /** Of their latest certificate. */
  certificateMonth: Month | null;
  isAddressFlagged: boolean;
  /** The login is also a colleague's or a producer's. */
  hasRole: boolean;
}

/** Why a member should not be asked to pay today, or null. */
export function paymentLinkProblem(member: Member, prices: PriceList, today: Day): string | null {
  const { membership, debit } = member;
  if (isLeaving(membership.term)) return 'Tiene una baja: no se le pide dinero.';
  if (membership.inReview) return 'Tiene un pago en revisión.';
  if (isLeftToDebit(member, today)) {
    if (debit?.isStopping) return 'Su débito aún no se detuvo: podría pagar dos veces.';
    return debit?.isRetrying
      ? 'Su débito se está reintentando: podría pagar dos veces.'
      : 'Paga por débito automático.';
  }
  if (runningTerm(membership, today))
    return renewalPromise(member, prices, today) ? null : 'No tiene cuotas por pagar.';
  return entryAgeProblem(null, member.birthDate, today) && 'Por su edad, ningún plan lo admite.';
}

function certificateProblem({ member: { membership }, certificateMonth }: Recipient, today: Day) {
  if (!isCovered(stateOn(membership, today))) return 'Hoy no tiene cobertura.';
  return certificateMonth && canDownloadCertificate(membership, certificateMonth, today)
    ? null
    : 'Todavía no tiene un certificado.';
}

/** Why something cannot be sent by any channel, or null. */
export function sendProblem(what: Sendable, recipient: Recipient, today: Day): string | null {
  const { member, prices, hasRole, isAddressFlagged } = recipient;
  if (hasRole) return 'Es la cuenta de alguien del equipo o de un productor.';
  if (member.terms.at(-1)?.ending?.reason === 'death') return 'Figura su fallecimiento.';
  if (what === 'payment') return paymentLinkProblem(member, prices, today);
  if (what === 'certificate') return certificateProblem(recipient, today);
  if (!hasLogin(member)) return 'No tiene acceso propio.';
  return isAddressFlagged ? 'El enlace solo viaja por correo, y los nuestros no le llegan.' : null;
}

/** A link asks for a login, so a holder who has none is written to through their carer. */
export const whatsAppReaderOf = noticeLoginOf;

/** Why a channel does not reach them, or null. */
export function channelProblem(channel: Channel, recipient: Recipient): string | null {
  if (channel === 'whatsapp')
    return whatsAppReaderOf(recipient.member).phone ? null : 'No tenemos su teléfono.';
  if (!noticeAddressOf(recipient.member)) return 'No tiene correo ni nadie a cargo.';
  return recipient.isAddressFlagged ? 'Nuestros correos no le llegan.' : null;
}
