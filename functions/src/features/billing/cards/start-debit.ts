import { debitOffer, type DebitOffer } from '@cobijo/domain/billing/cards/debit';
import { debitOf } from '@cobijo/domain/billing/cards/debit-of';
import type { Subscription } from '@cobijo/domain/billing/cards/records';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { addMonths, type Day } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { updateMember, loadCaller } from '../../../core/stores/member-store';
import { loadPriceList } from '../../../core/stores/price-list';
import {
  DEBIT_REFERENCE_PREFIX,
  markSubscriptionForSync,
  loadLiveSubscription,
} from '../../../core/stores/subscription-store';
import { loginIdOf, uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn } from '../../../platform/jobs/job';
import {
  createPreapproval,
  whileWaiting,
  type PreapprovalBody,
} from '../../../platform/mercadopago/gateway';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { read, stored } from '../../../platform/store';
import { checkBuyer } from '../orders/check-buyer';
import { checkCuilIsFree } from '../orders/check-cuil';
import { routeBack, whosePolicy } from './name-holder';
import { syncSubscription } from './sync-subscription';

type Request = OperationInput<'startDebit'>;

const YEARS_AUTHORIZED = 20;

function preapprovalFor(
  context: Context,
  member: Member,
  { planId, payerEmail }: Request,
  { amount, startsOn }: DebitOffer,
): PreapprovalBody {
  const morningOf = (day: Day) => `${day}T09:00:00.000-03:00`;
  return {
    reason: `${context.settings.brand}: ${PLANS[planId].title}${whosePolicy(member)}`,
    external_reference: DEBIT_REFERENCE_PREFIX + uidOf(context),
    payer_email: payerEmail,
    back_url: context.siteUrl + routeBack(member, siteRoutes.debitResult),
    status: 'pending',
    auto_recurring: {
      frequency: 1,
      frequency_type: 'months',
      transaction_amount: amount / 100,
      currency_id: 'ARS',
      // Without an end date the provider ignores the start date, and charges at once.
      ...(startsOn && {
        start_date: morningOf(startsOn),
        end_date: morningOf(addMonths(startsOn, 12 * YEARS_AUTHORIZED)),
      }),
    },
  };
}

async function loadOffer(change: Change, { planId, payerEmail }: Request, prices: PriceList) {
  const member = await loadCaller(change);
  checkBuyer(member, planId, change.today);
  await checkCuilIsFree(change.context, member);
  const reading = debitOffer(member, planId, prices, change.today);
  if (!reading.ok) throw new Refusal('conflict', reading.error);
  const offer = reading.value;
  const previous = await loadLiveSubscription(change, member);
  const wanted = { ...offer, planId, payerEmail, status: 'pending', stopReason: null };
  const isSame = Object.entries(wanted).every(
    ([key, value]) => previous?.[key as keyof Subscription] === value,
  );
  return { member, offer, previous, url: isSame ? previous?.url : undefined };
}

async function start(context: Context, request: Request): Promise<string> {
  const prices = await loadPriceList(context);
  // An earlier link may have been accepted, or a paused debit resumed, without our hearing of it.
  const { debit } = (await read(context, collections.members.doc(uidOf(context)))) ?? {};
  if (debit?.status === 'pending' || debit?.status === 'paused')
    await syncSubscription(context, debit.subscriptionId);

  const first = await transact(context, async (change) => {
    const found = await loadOffer(change, request, prices);
    if (found.previous && !found.url)
      await markSubscriptionForSync(change, found.previous, 'unneeded');
    return found;
  });
  if (first.url) return first.url;
  // Cancelled before the new one exists, so that two can never both be accepted.
  if (first.previous) await syncSubscription(context, first.previous.id);

  const { id, url } = await createPreapproval(
    context,
    preapprovalFor(context, first.member, request, first.offer),
  );
  if (!url) throw new Error('Mercado Pago gave a preapproval with no page');
  return transact(context, async (change) => {
    const { member, previous, url: madeMeanwhile } = await loadOffer(change, request, prices);
    if (madeMeanwhile) return madeMeanwhile;
    if (previous) await markSubscriptionForSync(change, previous, 'unneeded');
    const subscription: Subscription = {
      ...stored(id),
      ...request,
      ...first.offer,
      memberId: member.id,
      ...(context.holderId && { carerId: loginIdOf(context) }),
      status: 'pending',
      url,
      nextDebitOn: null,
      isRetrying: false,
      createdOn: change.today,
      formerAmount: null,
      stopReason: null,
      syncDue: markIn(context),
    };
    change.create(collections.subscriptions, subscription);
    await updateMember(change, member.id, {
      debit: debitOf(subscription),
      choice: { planId: request.planId, billing: 'monthly' },
    });
    change.audit('debit-requested', member.id, { subscriptionId: id, amount: subscription.amount });
    return url;
  });
}

/** Gives the provider's page on which the payer accepts a monthly debit. */
export const startDebit: Operation<'startDebit'> = {
  access: 'customer',
  async run(context, request) {
    await limitRate(context, 'providerCallsByUser', uidOf(context));
    return { url: await whileWaiting(start(context, request)) };
  },
};
