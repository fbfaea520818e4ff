import { ledgerIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import {
  amountToCredit,
  isChargeback,
  isForeign,
  type HeldPayment,
} from '@cobijo/domain/billing/held-payments/records';
import { settlementFor } from '@cobijo/domain/billing/held-payments/settlement';
import { transferIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { PriceList, PlanChoice } from '@cobijo/domain/catalogue/prices';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { creditPayment } from '../../../core/ledger/credit-payment';
import { settleHold } from '../../../core/ledger/hold-payment';
import { findMemberId } from '../../../core/stores/find-member-id';
import { loadMember } from '../../../core/stores/member-store';
import { choiceOf } from '../../../core/stores/order-store';
import { reserve } from '../../../core/stores/reservations';
import type { Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import { recordAttempt } from '../cards/record-attempt';
import { idReturnedByBank } from '../cards/returned-by-bank';

type Decision = OperationInput<'settleHeldPayment'>;

async function choiceFor(
  change: Change,
  held: HeldPayment,
  member: Member,
  decision: Decision,
): Promise<PlanChoice> {
  const order = held.orderId ? await change.get(collections.orders.doc(held.orderId)) : null;
  const usual = order ? choiceOf(order) : (member.membership.term?.renewsAs ?? member.choice);
  const planId = decision.planId ?? usual?.planId;
  if (!planId) throw invalidField('planId', 'Elija el plan al que se acredita.');
  return {
    planId,
    billing: decision.billing ?? (held.method === 'debit' ? null : usual?.billing) ?? 'monthly',
  };
}

/** Lets the provider's later news of this payment, such as a refund, find the member. */
async function noteOnCardPayment(
  change: Change,
  { provider, orderId }: HeldPayment,
  memberId: string,
) {
  const known = provider && (await change.get(collections.cardPayments.doc(provider.paymentId)));
  if (!known) return;
  change.set(collections.cardPayments, { ...known, memberId });
  if (orderId)
    await recordAttempt(change, orderId, { paymentId: known.id, outcome: 'credited', detail: '' });
}

async function noteOnTransfer(change: Change, held: HeldPayment) {
  const transferId = transferIdOf(held.id);
  const transfer = transferId ? await change.get(collections.transfers.doc(transferId)) : null;
  if (transfer) change.set(collections.transfers, { ...transfer, holdReason: null });
}

async function checkNotReturned(change: Change, held: HeldPayment) {
  if (!isChargeback(held) || !held.provider) return;
  if (await idReturnedByBank(change, ledgerIdOf(held.provider.paymentId)))
    throw new Refusal(
      'conflict',
      'Ese pago ya se devolvió por el banco, así que no da cobertura aunque ganemos el contracargo.',
    );
}

export async function creditHeldPayment(
  change: Change,
  held: HeldPayment,
  decision: Decision,
  prices: PriceList,
): Promise<void> {
  if (held.isCredited) {
    settleHold(change, held, 'credited');
    return;
  }
  if (isForeign(held))
    throw new Refusal('conflict', 'Un pago en otra moneda solo se puede devolver.');
  await checkNotReturned(change, held);
  const member = await loadMember(
    change,
    held.memberId ?? (await findMemberId(change, decision.memberKey)),
  );
  const settlement = settlementFor(
    held,
    member,
    await choiceFor(change, held, member, decision),
    prices,
    change.today,
  );
  if (!settlement.ok) throw new Refusal('conflict', settlement.error);
  if (member.cuil && !(await reserve(change, 'cuil', member.cuil, member.id))) {
    throw new Refusal(
      'conflict',
      'El CUIL sigue perteneciendo a otro titular. Debe corregirse antes, o devuelva el dinero.',
    );
  }

  await creditPayment(
    change,
    member.id,
    { ...held, amount: amountToCredit(held) },
    settlement.value,
  );
  const { difference } = settlement.value;
  if (difference !== 0)
    change.audit('payment-difference-accepted', member.id, { paymentId: held.id, difference });
  // The member can now read this record, and whoever paid may be someone else.
  const provider =
    held.provider && (held.memberId ? held.provider : { ...held.provider, payerEmail: null });
  settleHold(
    change,
    { ...held, provider, memberId: member.id, holderName: fullName(member) },
    'credited',
  );
  await noteOnCardPayment(change, held, member.id);
  await noteOnTransfer(change, held);
  await queueMail(change, held.id, member.email, {
    template: 'payment-receipt',
    memberId: member.id,
    paymentId: held.id,
  });
}
