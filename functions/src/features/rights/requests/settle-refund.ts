import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import type { MemberRequest, Refund } from '@cobijo/domain/rights/requests/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { reversePayment } from '../../../core/ledger/reverse-payment';
import { loadMember } from '../../../core/stores/member-store';
import {
  alreadyClosed,
  closed,
  loadRequest,
  noSuchRequest,
  saveRequest,
  tellMember,
} from '../../../core/stores/request-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { askProvider, tryRefundCards } from './refund-cards';

type Decision = OperationInput<'settleRefund'>;

const RESULT = { card: 'done', paid: 'done', waive: 'refused' } as const;

/** Whole payments leave the ledger. Unused time is no whole payment, so the task alone records it. */
async function settleByHand(
  change: Change,
  task: MemberRequest & { memberId: string; refund: Refund },
  { action, note }: Decision,
): Promise<void> {
  const { amount, settled, paymentIds } = task.refund;
  const reversed = action === 'paid' ? paymentIds : [];
  const refund = { ...task.refund, settled: settled + amount };
  const done = saveRequest(change, closed(change, { ...task, refund }, RESULT[action]), note);
  const member = await loadMember(change, task.memberId);
  for (const id of reversed) {
    const payment = await change.get(collections.ledger.doc(id));
    if (payment) await reversePayment(change, payment, 'refund');
  }
  // Counted as settled only while they were being reversed, so that none of them reopened the task.
  if (reversed.length > 0)
    change.set(collections.requests, { ...done, refund: { ...refund, settled: 0 } });
  if (action === 'paid') await tellMember(change, member, done);
}

async function decide(change: Change, decision: Decision): Promise<void> {
  const { requestId, action, amount, note } = decision;
  const task = await loadRequest(change, requestId);
  const { refund, memberId } = task;
  if (!refund || !memberId) throw noSuchRequest();
  if (task.status === RESULT[action]) return;
  if (task.status !== 'open') throw alreadyClosed();
  if (refund.amount !== amount) {
    const now = formatMoney(refund.amount);
    throw new Refusal('conflict', `El reintegro cambió y ahora es de ${now}. Vuelva a mirarlo.`);
  }
  if (action === 'card') {
    if (refund.cardPaymentIds.length === 0)
      throw new Refusal('conflict', 'Este reintegro no se puede pedir a Mercado Pago.');
    if (refund.provider !== 'asking')
      change.audit('refund-asked', memberId, { requestId, amount, note });
    askProvider(change, task);
  } else if (refund.provider === 'asking') {
    throw new Refusal(
      'conflict',
      'Mercado Pago todavía puede hacer esta devolución. Espere su respuesta, para no pagarla dos veces.',
    );
  } else {
    await settleByHand(change, { ...task, memberId, refund }, decision);
  }
}

/** An admin asks Mercado Pago for a refund, records one made at the bank, or finds none is owed. */
export const settleRefund: Operation<'settleRefund'> = {
  access: 'admin',
  async run(context, decision) {
    await transact(context, (change) => decide(change, decision));
    if (decision.action === 'card') await tryRefundCards(context, decision.requestId);
    const { status, refund } = await transact(context, (change) =>
      loadRequest(change, decision.requestId),
    );
    return { status, refund };
  },
};
