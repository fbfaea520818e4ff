import { formatMoney } from '../../shared/money';
import type { MemberNews } from '../ledger/member-news';
import type { CardAttempt, Order } from '../orders/records';
import { explainDecline } from './declines';

/**
 * What a member is told of a payment that was declined after its review. The cause comes with
 * advice to pay again, so it is left out unless the order is still to be paid.
 */
export const lateDeclineNews = (
  { total }: Pick<Order, 'total'>,
  { detail }: CardAttempt,
  isStillToPay: boolean,
): MemberNews => ({
  title: 'Mercado Pago no aprobó su pago',
  paragraphs: [
    `Su pago de ${formatMoney(total)} estaba en revisión y no fue aprobado. No se le cobró, y ese pago no da cobertura.`,
    ...(isStillToPay ? [explainDecline(detail)] : []),
  ],
});
