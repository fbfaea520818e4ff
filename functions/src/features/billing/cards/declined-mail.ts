import { lateDeclineNews } from '@cobijo/domain/billing/cards/decline-news';
import { attemptWith } from '@cobijo/domain/billing/orders/card-attempts';
import { collections } from '@cobijo/domain/registry/collections';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { aboutMember, accountButton, greet, type Template } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

const IF_NOT_THEIRS =
  'Ese pago se inició con su correo, sin iniciar sesión. Si no fue usted, ignore este mensaje.';

export const cardPaymentDeclined: Template<'card-payment-declined'> = aboutMember(
  async (context, member, { orderId, paymentId }) => {
    const order = await read(context, collections.orders.doc(orderId));
    const attempt = order && attemptWith(order, paymentId);
    if (!order || attempt?.outcome !== 'declined') return null;
    const isStillToPay = order.status === 'open' && !member.membership.inReview;
    const { title, paragraphs } = lateDeclineNews(order, attempt, isStillToPay);
    return {
      subject: title,
      heading: title,
      paragraphs: [greet(member), ...paragraphs, ...(order.isAnonymous ? [IF_NOT_THEIRS] : [])],
      button: isStillToPay
        ? { label: 'Pagar de nuevo', url: context.siteUrl + siteRoutes.payment }
        : accountButton(context),
    };
  },
);
