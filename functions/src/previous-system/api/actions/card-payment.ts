import { isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { quoteForAnonymousCheckout } from '@cobijo/domain/billing/orders/anonymous-quote';
import { ageProblemFor } from '@cobijo/domain/billing/orders/purchase';
import { quote } from '@cobijo/domain/billing/orders/quote';
import { billingNear } from '@cobijo/domain/billing/orders/quote-for-amount';
import type { BuyerBilling, PriceList, PlanChoice } from '@cobijo/domain/catalogue/prices';
import { emailSchema } from '@cobijo/domain/people/auth/operations';
import { readMoney } from '@cobijo/domain/shared/read-money';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { loadMember } from '../../../core/stores/member-store';
import { loadStandingOrders } from '../../../core/stores/order-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { openCheckout } from '../../../features/billing/cards/start-checkout';
import { anonymousOrderFor } from '../../../features/billing/orders/open-order';
import { findUserByEmail } from '../../../platform/auth/auth-users';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { limitRate } from '../../../platform/rate-limit';
import { success, type Action } from '../action';
import { offerCheckout } from '../checkout-offers';
import { given, parseFields, planIn } from '../fields';
import { cannotTakePayment, customerIdOf, discreetly } from '../named-people';

/** It asks for no declaration, because the old client only hands that over after the payment. */
async function checkoutOfMember(
  context: Context,
  { email, choice }: { email: string; choice: PlanChoice<BuyerBilling> },
  prices: PriceList,
  returnTo?: string,
): Promise<string> {
  const uid = await customerIdOf(context, email);
  if (!uid) throw cannotTakePayment(context);
  const order = await transact(context, async (change) => {
    const member = await loadMember(change, uid);
    const { today } = change;
    const due = quote(member.membership, choice, prices, today);
    const isHeldBack = member.membership.inReview || isLeftToDebit(member, today);
    if (!due || isHeldBack || ageProblemFor(member, choice.planId, today))
      throw cannotTakePayment(context);
    const standing = await loadStandingOrders(change, member);
    return anonymousOrderFor(change, member, quoteForAnonymousCheckout(standing, due, today));
  });
  return (await openCheckout({ ...context, caller: { uid } }, order.id, returnTo)).url;
}

/** `amount` only tells a year from a month. What is charged is always our own quote. */
export const cardPayment: Action = {
  access: 'anyone',
  async run(context, { fields, origin }) {
    const { email } = parseFields(emailSchema(), fields, { email: 'mail' });
    const planId = planIn(fields, 'producto');
    if (!planId) throw invalidField('plan', `producto: ${REQUIRED}.`);
    const amount = readMoney(given(fields, 'amount') ?? '0');
    if (!amount.ok) throw invalidField('amount', 'amount: Escriba el monto en números.');
    await limitRate(context, 'anonymousPaymentsByEmail', email);

    const prices = await loadPriceList(context);
    const choice = { planId, billing: billingNear(amount.value, planId, prices, context.today) };
    const start = (await findUserByEmail(context, email)) ? checkoutOfMember : offerCheckout;
    // The buyer must come back to the old client, whose success page is what registers them.
    const url = await discreetly(
      context,
      start(context, { email, choice }, prices, origin ?? undefined),
    );
    return { ...success(), init_point: url };
  },
};
