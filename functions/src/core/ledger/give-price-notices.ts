import { noticesDue } from '@cobijo/domain/billing/prices/member-prices';
import type { PriceConfig } from '@cobijo/domain/billing/prices/records';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Change } from '../../platform/change';
import { updateMember } from '../stores/member-store';
import { queuePriceNotice } from '../stores/price-notice-mail';

export const savePriceNotices = (
  change: Change,
  member: Member,
  term: TermSummary,
  priceNotices: TermSummary['priceNotices'],
) =>
  updateMember(change, member.id, {
    terms: member.terms.map((each) => (each.id === term.id ? { ...each, priceNotices } : each)),
    membership: { ...member.membership, term: { ...term, priceNotices } },
  });

/** Queues a notice of each rise, whose days count once it has left. Any other price is noted now. */
export async function givePriceNotices(
  change: Change,
  member: Member,
  { list, changedAt }: PriceConfig,
): Promise<void> {
  const term = runningTerm(member.membership, change.today);
  // Whoever is leaving keeps their price, and is spared the e-mail.
  if (!term || term.ending) {
    await updateMember(change, member.id, { pricesSeen: null });
    return;
  }
  const priceNotices = { ...term.priceNotices };
  for (const { key, appliesOn, isRise } of noticesDue(term, list, change.today)) {
    if (isRise) await queuePriceNotice(change, member, term, key);
    else priceNotices[key] = appliesOn;
  }
  await savePriceNotices(change, member, term, priceNotices);
  await updateMember(change, member.id, { pricesSeen: changedAt });
}
