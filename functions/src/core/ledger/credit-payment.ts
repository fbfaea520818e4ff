import { correctionFor, type Payment } from '@cobijo/domain/billing/corrections/correction';
import { openHolderReview } from '../stores/entry-review-store';
import { setAsideInsurerFiles } from './set-aside-insurer-files';
import { nextTerm } from '@cobijo/domain/billing/orders/entry';
import { termToReopen } from '@cobijo/domain/billing/orders/reopening';
import { noticesAtEntry } from '@cobijo/domain/billing/prices/member-prices';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Period } from '@cobijo/domain/membership/types';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { newPolicyNumber } from '@cobijo/domain/shared/identifiers/codes';
import type { Change } from '../../platform/change';
import { queueMail, requeueSkippedMail } from '../../platform/mail/queue-mail';
import { stored } from '../../platform/store';
import { servingProducer } from '../stores/find-producer';
import { loadMember, updateMember } from '../stores/member-store';
import { loadPriceList } from '../stores/price-list';
import { reserveCode } from '../stores/reservations';
import { addCorrectingEntry, loadTermBooks } from './add-correcting-entry';
import { addLedgerEntry } from './add-ledger-entry';
import { commissionTermsOn } from './commissions';
import type { IncomingMoney } from './incoming-money';

/** Periods of a term, or a first payment when `termId` is null. */
export interface Purchase {
  termId: number | null;
  periods: Period[];
}

async function queueWelcome(
  change: Change,
  member: Member,
  termId: number,
  queue = queueMail,
): Promise<void> {
  const { admin, support } = change.context.settings.emails;
  const producer = await servingProducer(change.context, member);
  const readers = [
    ['buyer', member.email],
    ['company', admin],
    ['producer', producer?.email ?? support],
  ] as const;
  for (const [reader, address] of readers) {
    await queue(change, `${member.id}-${termId}`, address, {
      template: 'welcome',
      memberId: member.id,
      termId,
      reader,
    });
  }
}

async function openTerm(
  change: Change,
  member: Member,
  paidOn: Day,
  [first]: Period[],
): Promise<Member> {
  const term = nextTerm(member, paidOn, {
    policyNumber: await reserveCode(change, 'policy', newPolicyNumber, member.id),
    priceNotices: noticesAtEntry(await loadPriceList(change.context), first, paidOn),
  });
  await queueWelcome(change, member, term.id);
  await setAsideInsurerFiles(change, member, term);
  return updateMember(change, member.id, { terms: [...member.terms, term] });
}

/** Enters money in the ledger as payment for a purchase. */
export async function creditPayment(
  change: Change,
  memberId: string,
  money: IncomingMoney,
  { termId, periods }: Purchase,
): Promise<void> {
  const payer = await loadMember(change, memberId);
  const opensTerm = termId === null && !termToReopen(payer, money);
  const member = opensTerm ? await openTerm(change, payer, money.paidOn, periods) : payer;
  // A welcome is dropped while its term is not running, as when its payment is undone or heard of
  // months late. It is owed again if this money revives the term.
  if (!opensTerm && (termId === null || !runningTerm(member.membership, change.today)))
    await queueWelcome(change, member, termId ?? member.terms.length, requeueSkippedMail);
  const { id: paymentId, amount, paidOn } = money;
  change.audit('payment-credited', member.id, { paymentId, amount, paidOn });
  const payment: Payment = {
    ...stored(paymentId),
    kind: 'payment',
    replaces: money.replaces ?? null,
    memberId: member.id,
    termId: termId ?? member.terms.length,
    orderId: money.orderId,
    method: money.method,
    ...(money.channel && { channel: money.channel }),
    ...(money.collectedBy && { collectedBy: money.collectedBy }),
    amount,
    paidOn,
    recordedAt: change.at,
    periods: periods.map(({ planId, billing, months, price }) => ({
      planId,
      billing,
      months,
      price,
    })),
    holder: { name: fullName(member), cuil: member.cuil },
    ...(await commissionTermsOn(change, member, paidOn)),
  };
  const boughtAs = termId === null ? 'first-payment' : 'renewal';
  const correction =
    !opensTerm && correctionFor(await loadTermBooks(change, member), payment, boughtAs);
  if (correction) await addCorrectingEntry(change, payment, correction);
  else await addLedgerEntry(change, payment);
  if (opensTerm) await openHolderReview(change, member.id);
}
