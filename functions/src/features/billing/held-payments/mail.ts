import { heldNews } from '@cobijo/domain/billing/held-payments/held-news';
import type { HeldPaymentMail } from '@cobijo/domain/billing/held-payments/mail';
import { collections } from '@cobijo/domain/registry/collections';
import { aboutMember, accountButton, greet, type Templates } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

/** Each letter is true only while the money is still waiting, or only once it no longer is. */
const heldLetter = (isAboutWaiting: boolean, closing: string) =>
  aboutMember(async (context, member, { paymentId }: HeldPaymentMail) => {
    const held = await read(context, collections.heldPayments.doc(paymentId));
    const news = held && (held.status === 'open') === isAboutWaiting && heldNews(held);
    if (!news) return null;
    return {
      subject: news.title,
      heading: news.title,
      paragraphs: [greet(member), ...news.paragraphs, closing],
      button: accountButton(context),
    };
  });

export const heldPaymentTemplates: Templates<HeldPaymentMail> = {
  'payment-held': heldLetter(true, 'Antes de volver a pagar, responda este mensaje.'),
  'held-payment-settled': heldLetter(false, 'Si cree que es un error, responda este mensaje.'),
};
