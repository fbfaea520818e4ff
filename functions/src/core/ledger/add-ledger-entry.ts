import { lastBankPaymentAfter } from '@cobijo/domain/billing/bank-statements/past-payments';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { loadMember, updateMember } from '../stores/member-store';
import { enterCommission } from './commissions';
import { applyLedgerConsequences } from './ledger-consequences';

/** The one way into a member's ledger. */
export async function addLedgerEntry(change: Change, entry: LedgerEntry): Promise<void> {
  const member = await loadMember(change, entry.memberId);
  change.create(collections.ledger, entry);
  enterCommission(change, entry);
  await updateMember(change, member.id, {
    ledgerIds: [...member.ledgerIds, entry.id],
    lastBankPayment: lastBankPaymentAfter(member, entry),
  });
  await applyLedgerConsequences(change, member.id, entry);
}
