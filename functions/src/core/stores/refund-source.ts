import { isToTransferBack, type HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { isUnverified } from '@cobijo/domain/billing/ledger/card-refunds';
import type { Payout, RefundOrigin } from '@cobijo/domain/billing/payouts/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundToTransfer } from '@cobijo/domain/rights/requests/refund-transfer';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { Centavos } from '@cobijo/domain/shared/money';
import type { Change } from '../../platform/change';

export interface RefundSource {
  of: RefundOrigin;
  id: string;
}

export const refundSourceOf = ({ refundOf = 'ending', source }: Payout): RefundSource => ({
  of: refundOf,
  id: source.id,
});

export interface Owing {
  memberId: string | null;
  sourceNumber: string;
  /** What goes back through the bank. */
  amount: Centavos;
  dueOn: Day | null;
  /** Mercado Pago was asked for it, and would not say what it did. */
  isInDoubt: boolean;
  /** The e-mail that tells of it asks for the account too. */
  isAsking?: boolean;
  /** Notes on the source which payout stands for it. */
  link: (payoutId: string | undefined) => void;
}

/** One that moved here from a corrected payment has no e-mail of its own. */
async function isNewOvercharge(
  change: Change,
  { id, reason, heldAt }: HeldPayment,
): Promise<boolean> {
  if (reason !== 'overcharged' || heldAt !== change.at) return false;
  const entry = await change.get(collections.ledger.doc(id.replace(/-price-difference$/, '')));
  return entry?.kind === 'payment' && !entry.replaces;
}

export async function owingOf(
  change: Change,
  { of, id }: RefundSource,
  isFiled: boolean,
): Promise<Owing | null> {
  if (of === 'ending') {
    const task = await change.get(collections.requests.doc(id));
    if (!task?.refund) return null;
    const { payoutId: linked, ...rest } = task;
    return {
      memberId: task.memberId,
      sourceNumber: task.code,
      amount: refundToTransfer(task, isFiled),
      dueOn: task.dueOn,
      isInDoubt: task.refund.provider === 'refused' && isUnverified(task),
      link(payoutId) {
        if (payoutId !== linked)
          change.set(collections.requests, { ...rest, ...(payoutId && { payoutId }) });
      },
    };
  }
  const held = await change.get(collections.heldPayments.doc(id));
  if (!held) return null;
  const { payoutId: linked, ...rest } = held;
  const what = held.reason === 'overcharged' ? 'de lo pagado de más el' : 'del pago del';
  return {
    memberId: held.memberId,
    sourceNumber: `${what} ${formatDay(held.paidOn)}`,
    amount: isToTransferBack(held) ? held.amount : 0,
    dueOn: null,
    isAsking: await isNewOvercharge(change, held),
    isInDoubt: !!held.cardRefund && isUnverified(held.cardRefund),
    link(payoutId) {
      if (payoutId !== linked)
        change.set(collections.heldPayments, { ...rest, ...(payoutId && { payoutId }) });
    },
  };
}
