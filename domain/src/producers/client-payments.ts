import type { LedgerEntry } from '../billing/ledger/records';
import { commissionOf } from '../billing/journal/commission';
import type { ClientPayment } from './records';

export const CLIENT_PAYMENTS_SHOWN = 24;

/** Without how it was paid or why it went back. An opening entry is no payment, and gives nothing. */
export function clientPaymentOf(entry: LedgerEntry, producerId: string): ClientPayment | null {
  if (entry.kind === 'opening') return null;
  const period = entry.periods.at(-1);
  return {
    id: entry.id,
    kind: entry.kind,
    plan: period ? { planId: period.planId, billing: period.billing } : null,
    paidOn: entry.paidOn,
    amount: entry.amount,
    commission: entry.producerId === producerId ? commissionOf(entry) : null,
  };
}
