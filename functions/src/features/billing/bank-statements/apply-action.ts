import { holderOf } from '@cobijo/domain/billing/bank-statements/match-credit';
import type { Credit } from '@cobijo/domain/billing/bank-statements/types';
import type { Action } from '@cobijo/domain/billing/bank-statements/uses';
import type { Order } from '@cobijo/domain/billing/orders/records';
import { UNREPORTED_REFERENCE } from '@cobijo/domain/billing/transfers/bank-reference';
import { paymentIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { holdPayment } from '../../../core/ledger/hold-payment';
import { refreshMember } from '../../../core/stores/member-store';
import { recordRow, type RowResult, type Slot } from '../../../core/stores/statement-row-store';
import type { Change } from '../../../platform/change';
import { newId } from '../../../platform/random';
import { openOrder } from '../orders/open-order';
import { addTransfer } from '../transfers/add-transfer';
import { applyTransferReview } from '../transfers/review-transfer';

type Result = Omit<RowResult, 'holder'>;

async function approve(change: Change, pending: Transfer, { day }: Credit): Promise<Result> {
  const transfer = await applyTransferReview(change, pending, { status: 'aprobada', paidOn: day });
  const { holdReason } = transfer;
  return { outcome: 'approved', paymentId: paymentIdOf(transfer), holdReason };
}

/** The report that the member never made, so that it is listed and can be undone like any other. */
async function payUnreported(change: Change, member: Member, order: Order, credit: Credit) {
  const transfer = await addTransfer(change, member, order, {
    bankReference: credit.reference || UNREPORTED_REFERENCE,
    paidOn: credit.day,
    reportedOn: credit.day,
    receipt: null,
  });
  return approve(change, transfer, credit);
}

async function act(
  change: Change,
  member: Member,
  credit: Credit,
  action: Action,
): Promise<Result> {
  switch (action.kind) {
    case 'link':
      return { outcome: 'linked', paymentId: action.paymentId, holdReason: null };
    case 'transfer':
      return approve(change, action.transfer, credit);
    case 'order':
      return payUnreported(change, member, action.order, credit);
    case 'quote': {
      const order = await openOrder(change, member, action.quote);
      return payUnreported(change, member, order, credit);
    }
    case 'hold': {
      const id = `statement-${newId()}`;
      const { amount, day: paidOn } = credit;
      const money = {
        id,
        method: 'transfer',
        orderId: null,
        amount,
        paidOn,
        provider: null,
      } as const;
      await holdPayment(change, member, money, action.reason);
      return { outcome: 'held', paymentId: id, holdReason: action.reason };
    }
  }
}

/** Moves the money and uses up the row, in one transaction. */
export async function applyAction(change: Change, slot: Slot, member: Member, action: Action) {
  // Even when no money moves, so that two rows cannot claim one of the member's payments at once.
  await refreshMember(change, member.id);
  const result = await act(change, member, slot.credit, action);
  return recordRow(change, slot, { ...result, holder: holderOf(member) });
}
