import { noticesDue } from '@cobijo/domain/billing/prices/member-prices';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Change } from '../../platform/change';
import { queueMail, requeueMail } from '../../platform/mail/queue-mail';
import { loadMember } from './member-store';
import { loadPriceList } from './price-list';

export async function queuePriceNotice(
  change: Change,
  { id, email }: Member,
  term: TermSummary,
  key: string,
) {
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
    if (isRise) await queuePriceNotice(change, member, term, key);
}
