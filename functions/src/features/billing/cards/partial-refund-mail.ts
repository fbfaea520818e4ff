import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { aboutMember, accountButton, greet, type Template } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

export const cardPartlyRefunded: Template<'card-partly-refunded'> = aboutMember(
  async (context, member, { paymentId, part }) => {
    const refunds = await read(context, collections.partialRefunds.doc(paymentId));
    const refund = refunds?.parts[part];
    if (!refund) return null;
    const title = 'Se devolvió una parte de su pago';
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        `El ${formatDay(refund.refundedOn)} registramos la devolución de ${formatMoney(refund.amount)} de su pago de ${formatMoney(refunds.charged)} con Mercado Pago.`,
        'El dinero vuelve al medio con el que se pagó. En una tarjeta, puede aparecer recién en el próximo resumen.',
        'Esta devolución parcial no cambia su cobertura.',
        'Si cree que es un error, responda este mensaje.',
      ],
      button: accountButton(context),
    };
  },
);
