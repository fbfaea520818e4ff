import type { Order } from '@cobijo/domain/billing/orders/records';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { BILLING_NAMES } from '@cobijo/domain/catalogue/prices';
import { REVIEW_RULE } from '@cobijo/domain/cover/underwriting/entry';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { loadCaller } from '../../../core/stores/member-store';
import { checkPayable, choiceOf, loadOwnOrder } from '../../../core/stores/order-store';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn } from '../../../platform/jobs/job';
import {
  createPreference,
  whileWaiting,
  type PreferenceBody,
} from '../../../platform/mercadopago/gateway';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { checkNotLeaving, checkNotLeftToDebit } from '../orders/check-buyer';
import { checkCuilIsFree } from '../orders/check-cuil';
import { routeBack, whosePolicy } from './name-holder';

const STATEMENT_LENGTH = 13;

/** `returnTo` is the site whose result pages the buyer comes back to. */
export function preferenceFor(
  { siteUrl, settings }: Context,
  member: Pick<Member, 'id' | 'email' | 'producer'> & Partial<Member>,
  order: Pick<Order, 'id' | 'termId' | 'periods' | 'total' | 'lastDay'>,
  returnTo = siteUrl,
): PreferenceBody {
  const { planId, billing } = choiceOf(order);
  const count = order.periods.length;
  const amount = order.total / 100;
  const plan = PLANS[planId].title;
  const what = count === 1 ? `plan ${BILLING_NAMES[billing]}` : `${count} cuotas`;
  const title = `${plan}, ${what}${whosePolicy(member)}`;
  // An old client's buyer sees no page of ours before paying.
  const notice = order.termId === null && { description: REVIEW_RULE };
  return {
    items: [{ id: planId, title, ...notice, quantity: 1, currency_id: 'ARS', unit_price: amount }],
    external_reference: order.id,
    payment_methods: { installments: 1, excluded_payment_types: [{ id: 'ticket' }] },
    back_urls: {
      success: returnTo + routeBack(member, siteRoutes.paymentSuccess),
      pending: returnTo + routeBack(member, siteRoutes.paymentSuccess),
      failure: returnTo + routeBack(member, siteRoutes.paymentFailure),
    },
    auto_return: 'approved',
    notification_url: `${siteUrl}${siteRoutes.webhook}?source_news=webhooks`,
    expires: true,
    expiration_date_to: `${order.lastDay}T23:59:59.000-03:00`,
    statement_descriptor: settings.brand.slice(0, STATEMENT_LENGTH),
    // For people reading the provider's reports. Nothing is ever decided on it.
    metadata: {
      user_id: member.id,
      productor: member.producer?.dni ?? '0',
      plan,
      facturacion: BILLING_NAMES[billing],
      amount,
      ...(member.email && { email: member.email }),
    },
  };
}

async function loadPayable(change: Change, orderId: string) {
  const member = await loadCaller(change);
  const order = await loadOwnOrder(change, member, orderId);
  checkNotLeaving(member, change.today);
  checkPayable(order, change.today);
  await checkCuilIsFree(change.context, member);
  checkNotLeftToDebit(member, change.today);
  if (member.membership.inReview) {
    throw new Refusal(
      'conflict',
      'Tiene un pago en revisión. Espere el resultado para no pagar dos veces.',
    );
  }
  return {
    member,
    order,
    url: order.checkout?.lastDay === order.lastDay ? order.checkout.url : null,
  };
}

/** Gives the provider's page for the caller's order, making it only once. */
export async function openCheckout(context: Context, orderId: string, returnTo?: string) {
  await limitRate(context, 'providerCallsByUser', uidOf(context));
  const first = await transact(context, (change) => loadPayable(change, orderId));
  if (first.url) return { url: first.url };
  const url = await whileWaiting(
    createPreference(context, preferenceFor(context, first.member, first.order, returnTo)),
  );
  return transact(context, async (change) => {
    const { member, order, url: madeMeanwhile } = await loadPayable(change, orderId);
    if (madeMeanwhile) return { url: madeMeanwhile };
    change.set(collections.orders, {
      ...order,
      checkout: { url, lastDay: first.order.lastDay },
      syncDue: markIn(context),
    });
    change.audit('checkout-started', member.id, { orderId });
    return { url };
  });
}

export const startCheckout: Operation<'startCheckout'> = {
  access: 'customer',
  run: (context, { orderId }) => openCheckout(context, orderId),
};
