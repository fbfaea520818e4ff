import { noticesDue } from '@cobijo/domain/billing/prices/member-prices';
import type { PriceConfig } from '@cobijo/domain/billing/prices/records';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { asRequeued } from '@cobijo/domain/registry/mail/undelivered';
import type { Change } from '../../platform/change';
import { mailIdOf, queueFirstMail } from '../../platform/mail/queue-mail';
import { updateMember } from '../stores/member-store';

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
  const earlier = await change.get(
    collections.mail.doc(mailIdOf(content.template, purpose, email)),
  );
  if (!earlier) queueFirstMail(change, purpose, email, content);
  // It is over and the rise is still untold: the price was withdrawn and set again, say.
  else if (earlier.status === 'sent' || earlier.status === 'skipped')
    change.set(collections.mail, { ...asRequeued(earlier, change.at), to: email, content });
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
