// What the operations on a refund task or a held payment must do about its payouts.
import { batchCodeOf, changeSinceFiled } from '@cobijo/domain/billing/payouts/filing';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { asPaid } from '@cobijo/domain/billing/payouts/settle';
import { collections } from '@cobijo/domain/registry/collections';
import type { Centavos } from '@cobijo/domain/shared/money';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { checkMayPay } from './payers';
import { markBatchLine, savePaidPayout } from './payout-store';
import { isInFile, loadDueRefunds, payoutsToSettle } from './refund-payouts';
import type { RefundSource } from './refund-source';

/** Before money is returned, kept or credited some other way: refuses while the bank may be sending it. */
export function checkNoneInFile(payouts: readonly Payout[]): void {
  const filed = payouts.find(isInFile)?.filed;
  if (!filed) return;
  throw new Refusal(
    'conflict',
    `Este dinero ya salió en el lote ${batchCodeOf(filed.reference)}. Si el banco no lo transfirió, quítelo del lote en Egresos.`,
  );
}

export async function tellRefundPaid(
  change: Change,
  { id, memberId, undone = [] }: Payout,
): Promise<void> {
  const member = memberId && (await change.get(collections.members.doc(memberId)));
  if (!member) return;
  const attempt = undone.length;
  const content = { template: 'refund-paid', memberId: member.id, payoutId: id, attempt } as const;
  await queueMail(change, `${id}-${attempt}`, member.email, content);
}

/**
 * An admin has recorded at its source that a refund was paid, so its payouts are paid too. Gives
 * whether it told the member, which the source does only for a first payment.
 */
export async function payRefundPayouts(
  change: Change,
  source: RefundSource,
  amount: Centavos,
): Promise<boolean> {
  const payouts = await payoutsToSettle(change, source, amount);
  const isRepeated = payouts.some(({ undone }) => undone);
  for (const payout of payouts) {
    const difference = changeSinceFiled(payout);
    if (difference) throw new Refusal('conflict', `${difference}. Resuélvalo en Egresos.`);
    await checkMayPay(change.context, payout);
    const reference = payout.filed?.reference ?? '';
    const paid = asPaid(payout, { paidOn: change.today, paidBy: 'company', reference }, change.at);
    await savePaidPayout(change, paid);
    await markBatchLine(change, paid, 'paid');
    if (isRepeated) await tellRefundPaid(change, paid);
  }
  return isRepeated;
}

/** A card has returned what the books take for transferred, so a transfer that bounced may be that money. */
export async function doubtBouncedRefunds(change: Change, memberId: string): Promise<void> {
  for (const payout of await loadDueRefunds(change, memberId))
    if (payout.undone)
      change.set(collections.payouts, {
        ...payout,
        isUnderReview: true,
        revision: payout.revision + 1,
      });
}
