// A rise counts for a member from the day that its notice left, and only while it has not come back.
import { noticesWithout, riseToTell } from '@cobijo/domain/billing/prices/member-prices';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { isSuperseded } from '@cobijo/domain/registry/mail/undelivered';
import { givePriceNotices, savePriceNotices } from '../../../core/ledger/give-price-notices';
import { loadPriceConfig, loadPriceList } from '../../../core/stores/price-list';
import {
  loadLiveSubscription,
  markSubscriptionForSync,
} from '../../../core/stores/subscription-store';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';

async function loadNotice(change: Change, { content, isCopy }: Mail) {
  if (content.template !== 'price-notice' || isCopy) return null;
  const member = await change.get(collections.members.doc(content.memberId));
  const term = member && runningTerm(member.membership, change.today);
  return term && (content.termId ?? term.id) === term.id ? { member, term, content } : null;
}

async function repriceDebit(change: Change, member: Member): Promise<void> {
  const subscription = await loadLiveSubscription(change, member);
  if (subscription) await markSubscriptionForSync(change, subscription);
}

/** Does nothing for another kind of message. */
export async function withdrawPriceNotice(change: Change, mail: Mail): Promise<void> {
  const notice = await loadNotice(change, mail);
  if (!notice?.term.priceNotices[notice.content.key]) return;
  const { member, term, content } = notice;
  const untold = await savePriceNotices(change, member, term, noticesWithout(term, content.key));
  await givePriceNotices(change, untold, await loadPriceConfig(change.context));
  await repriceDebit(change, member);
}

/** Notes the day that the e-mail has just named. */
async function startPriceNotice(change: Change, leased: Mail): Promise<void> {
  const mail = await change.get(collections.mail.doc(leased.id));
  // SendGrid can report a drop before we have recorded that it took the message.
  if (!mail || mail.undelivered || isSuperseded(mail, leased.attempts)) return;
  const notice = await loadNotice(change, mail);
  if (!notice) return;
  const { member, term, content } = notice;
  const rise = riseToTell(term, await loadPriceList(change.context), content, change.today);
  if (!rise) return;
  await savePriceNotices(change, member, term, {
    ...term.priceNotices,
    [rise.key]: rise.appliesOn,
  });
  await repriceDebit(change, member);
}

/** Follows an attempt at any message. A notice queued by release 1.0.0 was already counting. */
export async function afterNoticeAttempt(context: Context, leased: Mail, hasLeft: boolean) {
  if (leased.content.template !== 'price-notice') return;
  if (hasLeft) await transact(context, (change) => startPriceNotice(change, leased));
  else if (leased.content.termId === undefined)
    await transact(context, (change) => withdrawPriceNotice(change, leased));
}
