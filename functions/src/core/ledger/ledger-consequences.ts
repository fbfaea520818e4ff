import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { ordersKeptAfter } from '@cobijo/domain/billing/orders/orders-kept';
import type { TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Change } from '../../platform/change';
import { loadDecreedDays } from '../stores/decreed-days';
import {
  followHolderReview,
  followRelativeReviews,
  pendingRelativesOf,
} from '../stores/entry-review-store';
import { loadMember } from '../stores/member-store';
import { closeOpenOrder, closeOwnOrder } from '../stores/order-store';
import { loadPriceConfig } from '../stores/price-list';
import { reviewSubscription } from '../stores/subscription-store';
import { givePriceNotices } from './give-price-notices';
import { issueCertificates } from './issue-certificates';
import { loadLedger } from './load-ledger';
import { replayCover } from './replay-cover';
import { reviewClaims } from './review-claims';
import { reviewPriceDifference } from './review-price-difference';
import { reviewRefunds } from './review-refund';

/** What has just happened to a member's ledger, or to the ending of a term. */
interface LedgerNews {
  change: Change;
  /** As the step before left them. */
  member: Member;
  ledger: LedgerEntry[];
  /** Absent when it is an ending that changed. */
  entry?: LedgerEntry;
  /** The latest term as it was until now. */
  termBefore: TermSummary | null;
  opensTerm: boolean;
}

/** The amount to pay is no longer the one that was quoted, so the open order goes unless it is needed. */
async function reviewOpenOrder({ change, member, entry, termBefore }: LedgerNews): Promise<void> {
  const movesChargeDate = termBefore?.chargeDate !== member.membership.term?.chargeDate;
  const kept = entry ? ordersKeptAfter(entry, member, movesChargeDate) : 'none';
  if (kept === 'none') await closeOpenOrder(change, member.id);
  if (kept === 'anonymous') await closeOwnOrder(change, member);
}

/** A medical review stops and goes on with its term. A plain renewal does neither to the holder's. */
async function followEntryReviews({ change, member, entry, termBefore, opensTerm }: LedgerNews) {
  const isPlainRenewal = entry?.kind === 'payment' && !opensTerm && !entry.corrects;
  if (termBefore && !isPlainRenewal) await followHolderReview(change, member, termBefore.id);
  await followRelativeReviews(change, member.id, pendingRelativesOf(member));
}

/** A corrected day brings no new money, so it gives a debit no reason to stop. */
const unlessRedated = (entry?: LedgerEntry) =>
  entry?.kind === 'payment' && entry.correctedFrom ? undefined : entry;

/** All that follows, in order and in the same transaction. */
const CONSEQUENCES: ((news: LedgerNews) => Promise<unknown>)[] = [
  // This step needs the charge date as it was before the entry. All later ones need the new cover.
  ({ change, member, entry }) => reviewPriceDifference(change, member, entry),
  ({ change, member }) => replayCover(change, member.id),
  ({ change, member, entry }) => reviewSubscription(change, member, unlessRedated(entry)),
  ({ change, member, ledger, entry }) => reviewRefunds(change, member, ledger, entry),
  async ({ change, member }) =>
    givePriceNotices(change, member, await loadPriceConfig(change.context)),
  reviewOpenOrder,
  ({ change, member }) => reviewClaims(change, member.id),
  followEntryReviews,
  async ({ change, member, entry, opensTerm }) =>
    issueCertificates(change, member, {
      decreed: await loadDecreedDays(change.context),
      payment: entry && entry.kind !== 'reversal' ? { paidOn: entry.paidOn, opensTerm } : undefined,
    }),
];

export async function applyLedgerConsequences(
  change: Change,
  memberId: string,
  entry?: LedgerEntry,
): Promise<void> {
  const before = await loadMember(change, memberId);
  const ledger = await loadLedger(change, before);
  const termBefore = before.membership.term;
  // A term that had lost all its payments opens again with this one.
  const opensTerm = entry?.termId !== termBefore?.id || termBefore?.ending?.reason === 'unpaid';
  for (const step of CONSEQUENCES)
    await step({
      change,
      member: await loadMember(change, memberId),
      ledger,
      entry,
      termBefore,
      opensTerm,
    });
}
