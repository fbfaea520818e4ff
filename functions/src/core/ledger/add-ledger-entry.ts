import { lastBankPaymentAfter } from '@cobijo/domain/billing/bank-statements/past-payments';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { loadMember, updateMember } from '../stores/member-store';
import { applyLedgerConsequences } from './ledger-consequences';
import { followProducerCash } from './producer-cash';
import { followPayment } from '../journal/follow-money';

/** Only for an entry that another follows in the same change, which then brings the consequences. */
export async function appendEntry(change: Change, entry: LedgerEntry): Promise<void> {
  const member = await loadMember(change, entry.memberId);
  change.create(collections.ledger, entry);
  await followProducerCash(change, entry);
  if (entry.kind !== 'opening') followPayment(change, entry.id);
  await updateMember(change, member.id, {
    ledgerIds: [...member.ledgerIds, entry.id],
    lastBankPayment: lastBankPaymentAfter(member, entry),
  });
}

/** The way into a member's ledger. */
export async function addLedgerEntry(change: Change, entry: LedgerEntry): Promise<void> {
  await appendEntry(change, entry);
  await applyLedgerConsequences(change, entry.memberId, entry);
}
