import { noticesDue } from '@cobijo/domain/billing/prices/member-prices';
import type { PriceConfig } from '@cobijo/domain/billing/prices/records';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Change } from '../../platform/change';
import { queueMail, requeueMail } from '../../platform/mail/queue-mail';
import { loadMember, updateMember } from '../stores/member-store';
import { loadPriceList } from '../stores/price-list';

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

async function queueNotice(change: Change, { id, email }: Member, term: TermSummary, key: string) {
  const purpose = `${id}-${term.id}-${key}`;
  const content = { template: 'price-notice', memberId: id, key, termId: term.id } as const;
  // One that is over left the rise untold: the price was withdrawn and set again, say.
  await requeueMail(change, purpose, email, content, ['sent', 'skipped']);
  await queueMail(change, purpose, email, content);
}

/** For a holder whose notices have a new reader, since the last one may have reached nobody. */
export async function queueUntoldRises(change: Change, memberId: string): Promise<void> {
  const member = await loadMember(change, memberId);
  const term = runningTerm(member.membership, change.today);
  if (!term || term.ending) return;
  for (const { key, isRise } of noticesDue(term, await loadPriceList(change.context), change.today))
    if (isRise) await queueNotice(change, member, term, key);
}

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
    if (isRise) await queueNotice(change, member, term, key);
    else priceNotices[key] = appliesOn;
  }
  await savePriceNotices(change, member, term, priceNotices);
  await updateMember(change, member.id, { pricesSeen: changedAt });
}
