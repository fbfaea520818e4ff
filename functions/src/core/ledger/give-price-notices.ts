import { noticesDue } from '@cobijo/domain/billing/prices/member-prices';
import type { PriceConfig } from '@cobijo/domain/billing/prices/records';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { updateMember } from '../stores/member-store';

/** Tells a member of each new price, and notes from when it applies to them. */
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
    priceNotices[key] = appliesOn;
    if (!isRise) continue;
    await queueMail(change, `${member.id}-${term.id}-${key}`, member.email, {
      template: 'price-notice',
      memberId: member.id,
      key,
    });
  }
  await updateMember(change, member.id, {
    pricesSeen: changedAt,
    terms: member.terms.map((each) => (each.id === term.id ? { ...each, priceNotices } : each)),
    membership: { ...member.membership, term: { ...term, priceNotices } },
  });
}
