import { replayMembership } from '@cobijo/domain/membership/replay';
import type { Member } from '@cobijo/domain/people/members/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import { lastBankPaymentAfter } from '@cobijo/domain/billing/bank-statements/past-payments';
import { loadDecreedDays } from '../stores/decreed-days';
import { issueCertificates } from './issue-certificates';
import { reviewSubscription } from '../stores/subscription-store';
import { closeOpenOrder } from '../stores/order-store';
import type { Change } from '../../platform/change';
import { givePriceNotices } from './give-price-notices';
import { loadPriceConfig } from '../stores/price-list';
import { enterCommission } from './commissions';
import { reviewRefunds } from './review-refund';
import { loadLedger } from './load-ledger';

/**
 * Appends `entry`, if given, and replays the ledger. The amount to pay has changed, so the open
 * order closes and a debit is looked at again. The caller saves the member that comes back.
 */
export async function rebuildMembership(
  change: Change,
  member: Member,
  entry?: LedgerEntry,
): Promise<Member> {
  const ledger = await loadLedger(change, member);
  if (entry) {
    change.create(collections.ledger, entry);
    enterCommission(change, entry);
    ledger.push(entry);
  }
  const { terms, birthDate } = member;
  const inReview = member.paymentsInReview.length > 0;
  const membership = replayMembership({ terms, ledger, birthDate, inReview }, change.today);
  await reviewSubscription(change, { ...member, membership }, entry);
  await reviewRefunds(change, { ...member, membership }, ledger, entry);
  const opensTerm = entry?.termId !== member.membership.term?.id;
  const told = await givePriceNotices(
    change,
    {
      ...member,
      membership,
      ledgerIds: ledger.map(({ id }) => id),
      lastBankPayment: lastBankPaymentAfter(member, entry),
    },
    await loadPriceConfig(change.context),
  );
  return issueCertificates(change, await closeOpenOrder(change, told), {
    decreed: await loadDecreedDays(change.context),
    payment: entry && entry.kind !== 'reversal' ? { paidOn: entry.paidOn, opensTerm } : undefined,
  });
}
