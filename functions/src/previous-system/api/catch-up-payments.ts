import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { unusedDeclaration } from '@cobijo/domain/billing/orders/purchase';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { settleHold } from '../../core/ledger/hold-payment';
import { payOrder } from '../../core/ledger/pay-order';
import { updateMember, loadCaller } from '../../core/stores/member-store';
import { loadOwnOrder } from '../../core/stores/order-store';
import { recordAttempt } from '../../features/billing/cards/record-attempt';
import { syncOrder, syncPayment } from '../../features/billing/cards/sync-payment';
import { syncPayments } from '../../features/billing/cards/sync-payments';
import { openAnonymousOrder } from '../../features/billing/orders/open-order';
import { uidOf } from '../../platform/access';
import { transact, type Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { markIn } from '../../platform/jobs/job';
import { logFailure } from '../../platform/log';
import { queueMail } from '../../platform/mail/queue-mail';
import { searchPayments } from '../../platform/mercadopago/gateway';
import { offersFor, offersPathOf, offerToAdopt } from './checkout-offers';
import { ifAlive } from './short-lived';

/** The old client calls as its buyer comes back from paying. The hourly sweep finds the rest. */
const RECENT_MS = 3_600_000;

/** Tries again, for its order, money that came before the account or the declaration did. */
async function payAgain(change: Change, held: HeldPayment, orderId: string): Promise<void> {
  const { id, method, amount, paidOn, provider } = held;
  const known = provider && (await change.get(collections.cardPayments.doc(provider.paymentId)));
  if (known?.status !== 'approved') return;
  const member = await loadCaller(change);
  const order = await loadOwnOrder(change, member, orderId);
  const money = { id, method, orderId, amount, paidOn, provider };
  const holdReason = await payOrder(change, order, money);
  change.set(collections.cardPayments, { ...known, memberId: member.id });
  const outcome = holdReason ? 'held' : 'credited';
  await recordAttempt(change, orderId, { paymentId: known.id, outcome, detail: '' });
  if (holdReason) return;
  settleHold(
    change,
    { ...held, orderId, memberId: member.id, holderName: fullName(member) },
    'credited',
  );
  await queueMail(change, id, member.email, {
    template: 'payment-receipt',
    memberId: member.id,
    paymentId: id,
  });
}

async function adoptOffer(change: Change, member: Member): Promise<void> {
  const path = offersPathOf(member.email);
  const offers = ifAlive(change.context, await change.get(path))?.offers;
  if (!offers) return;
  change.delete(path);
  const waiting = (await change.list(queries.openHeldPaymentsSuggesting(member.email))).filter(
    ({ reason }) => reason === 'no-order',
  );
  const references = waiting.map(({ suggestion }) => suggestion?.reference);
  const offer = offerToAdopt(offers, member, references, change.today);
  if (!offer) return;
  const { orderId, quote, url, choice } = offer;
  const order = await openAnonymousOrder(change, member, quote, orderId);
  const checkout = { url, lastDay: quote.lastDay };
  change.set(collections.orders, {
    ...order,
    checkout,
    syncDue: markIn(change.context),
  });
  await updateMember(change, member.id, { choice });
  const paid = waiting.find(({ suggestion }) => suggestion?.reference === orderId);
  if (paid) await payAgain(change, paid, orderId);
}

async function creditWhatLackedDeclaration(change: Change, member: Member): Promise<void> {
  if (!unusedDeclaration(member)) return;
  const held = (await change.list(queries.openHeldPaymentsOf(member.id))).find(
    ({ reason, method }) => reason === 'no-declaration' && method === 'card',
  );
  if (held?.orderId) await payAgain(change, held, held.orderId);
}

async function askProvider(context: Context, email: string, claimsPayment: boolean) {
  await syncPayments.run(context, {});
  for (const { orderId } of await offersFor(context, email)) await syncOrder(context, orderId);
  if (!claimsPayment) return;
  const changedSince = new Date(context.now().getTime() - RECENT_MS).toISOString();
  for (const { id, reference, statedBuyer } of await searchPayments(context, { changedSince })) {
    const isTheirs = statedBuyer?.email === email || statedBuyer?.memberId === uidOf(context);
    if (isTheirs && !reference) await syncPayment(context, id);
  }
}

/**
 * All that a customer's word of having paid does: we ask the provider, and credit what it confirms
 * for an order of ours. A provider that is down only causes delay, since the jobs ask again.
 */
export async function catchUpPayments(context: Context, email: string, claimsPayment: boolean) {
  await askProvider(context, email, claimsPayment).catch((error: unknown) => {
    if (!(error instanceof Refusal)) logFailure('mercadopago', error);
  });
  for (const step of [creditWhatLackedDeclaration, adoptOffer])
    await transact(context, async (change) => step(change, await loadCaller(change)));
}
