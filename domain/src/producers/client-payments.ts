import { debitIn, takingsOf } from '../billing/journal/accounts';
import { balancesOf } from '../billing/journal/entry';
import type { JournalEntry } from '../billing/journal/records';
import type { LedgerEntry } from '../billing/ledger/records';
import { commissionOf } from '../billing/journal/commission';
import type { ClientPayment } from './records';

export const CLIENT_PAYMENTS_SHOWN = 24;

/** A payment brings others that move no takings, such as its fee. */
export const CLIENT_ENTRIES_READ = 3 * CLIENT_PAYMENTS_SHOWN;

function bookedPaymentOf(entry: JournalEntry, producerId: string): ClientPayment | null {
  const balances = balancesOf(entry);
  const amount = takingsOf(balances);
  if (amount === 0) return null;
  const { id, planId, billing, day } = entry;
  return {
    id,
    kind: amount < 0 ? 'reversal' : 'payment',
    // Only where their own commission line says as much.
    ...(entry.producerId === producerId && { entryKind: entry.kind }),
    plan: planId && billing ? { planId, billing } : null,
    paidOn: day,
    amount,
    commission: entry.producerId === producerId ? debitIn(balances, 'commissions') : null,
  };
}

/** Newest first, without how each was paid. */
export const bookedPaymentsOf = (entries: readonly JournalEntry[], producerId: string) =>
  entries
    .toSorted((a, b) => (b.day + b.recordedAt).localeCompare(a.day + a.recordedAt))
    .flatMap((entry) => bookedPaymentOf(entry, producerId) ?? [])
    .slice(0, CLIENT_PAYMENTS_SHOWN);

/** For data that awaits its journal. An opening entry is no payment, and gives nothing. */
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
