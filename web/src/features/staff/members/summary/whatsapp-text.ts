import { debtOf } from '@cobijo/domain/billing/arrears/debt';
import { reminderText } from '@cobijo/domain/producers/whatsapp';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { settings } from '@cobijo/domain/shared/settings';
import { routeFor } from '@cobijo/domain/shared/site-routes';
import {
  whatsAppReaderOf,
  type Recipient,
  type Sendable,
} from '@cobijo/domain/support/sends/sends';
import { paths } from '@/lib/paths';

/** Enough for its owner to tell which of their addresses it is. */
const hintAt = (email: string) => email.replace(/^(.).*@/, '$1…@');

/**
 * Staff see this text and choose where it goes, so it holds no secret: every link asks for the
 * member's password, or for their mailbox. A phone may be shared, so it names no plan or policy.
 */
export function whatsAppText(what: Sendable, recipient: Recipient, today: Day, site: string) {
  const { member, prices, certificateMonth } = recipient;
  const { brand } = settings;
  const reader = whatsAppReaderOf(member);
  const about = reader === member ? [] : [`Es por la póliza de ${member.firstName}.`];
  const isAmongSeveral = !!member.carer || !!member.caresFor?.length;
  const linkTo = (route: string) => site + (isAmongSeveral ? routeFor(member.id, route) : route);
  const paymentUrl = linkTo(paths.payment);
  const debt = what === 'payment' && debtOf(member, prices, today);
  if (debt)
    return [reminderText({ clientName: reader.firstName, brand, debt, paymentUrl }), ...about].join(
      '\n',
    );
  const lines = {
    payment: [`Puede elegir su plan y pagarlo en ${paymentUrl}`, 'Le pediremos que inicie sesión.'],
    certificate: certificateMonth
      ? [
          `Su certificado de ${formatMonth(certificateMonth)} está en ${linkTo(`${paths.certificates}?mes=${certificateMonth}`)}`,
          'Le pediremos que inicie sesión.',
        ]
      : [],
    password: [
      `Para elegir una contraseña nueva, entre en ${site}${paths.forgotPassword}`,
      `Escriba el correo de su cuenta (${hintAt(member.email)}), y allí le llegará el enlace.`,
      'Nunca le pediremos ese enlace ni su contraseña.',
    ],
  };
  return [`Hola, ${reader.firstName}. Le escribimos de ${brand}.`, ...about, ...lines[what]].join(
    '\n',
  );
}
