import { lastBankPaymentAfter } from '@cobijo/domain/billing/bank-statements/past-payments';
import { debitOf } from '@cobijo/domain/billing/cards/debit-of';
import { providerIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { attemptWith } from '@cobijo/domain/billing/orders/card-attempts';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { firstCoveredDay } from '@cobijo/domain/cover/certificates/certificate-calendar';
import { replayMembership } from '@cobijo/domain/membership/replay';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import {
  earliest,
  firstOfNextMonth,
  latest,
  readDay,
  type Day,
} from '@cobijo/domain/shared/calendar/days';
import { dayDue, dueFrom, type DueMark } from '@cobijo/domain/shared/storage/due-mark';
import { loadStandingOrders } from '../core/stores/order-store';
import { reviewSourceOf } from '../core/stores/transfer-sources';
import type { Change } from '../platform/change';

/** A member whose derived fields may be anything, or missing. */
type Suspect = Partial<Member>;

const CARD_VERDICTS = ['approved', 'rejected', 'cancelled', 'refunded', 'charged_back'];

/** The day as of which the member was last saved. A job that is late is no difference. */
export function dayJudged({ membership }: Suspect, today: Day): Day {
  const judged = readDay(String(membership?.judgedOn));
  return judged.ok ? earliest(judged.value, today) : today;
}

/** A job may come early for a member, or have put one off. It must only never come too late. */
export function dueInTime(stored: DueMark | null | undefined, needed: DueMark | null, today: Day) {
  return stored && (!needed || dayDue(stored) <= latest(dayDue(needed), today)) ? stored : needed;
}

/** In their stored order, since an entry's own time is that of its transaction's start. */
function inListedOrder(ledger: LedgerEntry[], { ledgerIds = [] }: Suspect): LedgerEntry[] {
  const oldestFirst = ledger.toReversed();
  const isComplete = ledger.every(({ id }) => ledgerIds.includes(id));
  return isComplete
    ? oldestFirst.sort((a, b) => ledgerIds.indexOf(a.id) - ledgerIds.indexOf(b.id))
    : oldestFirst;
}

const cardPaymentOf = async (change: Change, source: string) => {
  const cardId = /^mp-(.+)$/.exec(source)?.[1];
  return cardId ? change.get(collections.cardPayments.doc(cardId)) : null;
};

/** Earlier releases listed these among the payments in review, so the open orders are read too. */
async function anonymousCardsOf(change: Change, member: Member): Promise<string[]> {
  const suspect: Suspect = member;
  const { anonymousCardsInReview = [], paymentsInReview = [] } = suspect;
  const orders = paymentsInReview.length > 0 ? await loadStandingOrders(change, member) : [];
  const misplaced = paymentsInReview.filter((source) =>
    orders.some((order) => order.isAnonymous && attemptWith(order, providerIdOf(source))),
  );
  const kept: string[] = [];
  for (const source of new Set([...anonymousCardsInReview, ...misplaced])) {
    const card = await cardPaymentOf(change, source);
    if (card && !CARD_VERDICTS.includes(card.status)) kept.push(source);
  }
  return kept;
}

async function sourcesInReview(
  change: Change,
  { paymentsInReview = [] }: Suspect,
  transfers: Transfer[],
): Promise<string[]> {
  const pending = transfers
    .filter(({ status, isAnonymous }) => status === 'pendiente' && !isAnonymous)
    .map(reviewSourceOf);
  const kept: string[] = [];
  for (const source of paymentsInReview) {
    const card = await cardPaymentOf(change, source);
    if (card ? !CARD_VERDICTS.includes(card.status) : pending.includes(source)) kept.push(source);
  }
  return [...new Set([...kept, ...pending])];
}

/** In their stored order. A member who never had one is left without the field. */
function anonymousReportsOf({ anonymousTransferIds: listed }: Suspect, transfers: Transfer[]) {
  const pending = transfers
    .filter(({ status, isAnonymous }) => status === 'pendiente' && isAnonymous)
    .map(({ id }) => id);
  if (!listed && pending.length === 0) return {};
  const kept = (listed ?? []).filter((id) => pending.includes(id));
  return { anonymousTransferIds: [...new Set([...kept, ...pending])] };
}

async function withInsurerCertificates(change: Change, member: Member): Promise<Member> {
  const uploads = await change.list(queries.certificateUploadsOf(member.id));
  if (uploads.length === 0 && !member.insurerCertificates) return member;
  const insurerCertificates = Object.fromEntries(uploads.map(({ month, id }) => [month, id]));
  return { ...member, insurerCertificates };
}

/** The member with all that comes from other records worked out again. `writeMember` does the rest. */
export async function rederiveMember(
  change: Change,
  member: Member,
  records: { ledger: LedgerEntry[]; transfers: Transfer[] },
  day: Day,
): Promise<Member> {
  const { terms, birthDate, debit } = member;
  const ledger = inListedOrder(records.ledger, member);
  const anonymousCardsInReview = await anonymousCardsOf(change, member);
  const listsCards = !!member.anonymousCardsInReview || anonymousCardsInReview.length > 0;
  const paymentsInReview = (await sourcesInReview(change, member, records.transfers)).filter(
    (source) => !anonymousCardsInReview.includes(source),
  );
  const inReview = paymentsInReview.length > 0;
  const membership = replayMembership({ terms, ledger, birthDate, inReview }, day);
  const subscription =
    debit && (await change.get(collections.subscriptions.doc(debit.subscriptionId)));
  const nextCertificateOn = firstCoveredDay(membership, firstOfNextMonth(day));
  return withInsurerCertificates(change, {
    ...member,
    membership,
    paymentsInReview,
    ...anonymousReportsOf(member, records.transfers),
    ...(listsCards && { anonymousCardsInReview }),
    ledgerIds: ledger.map(({ id }) => id),
    lastBankPayment: ledger.reduce<Member['lastBankPayment']>(
      (lastBankPayment, entry) => lastBankPaymentAfter({ ...member, lastBankPayment }, entry),
      null,
    ),
    debit: subscription ? debitOf(subscription) : debit,
    certificateDue: dueInTime(member.certificateDue, dueFrom(nextCertificateOn), change.today),
  });
}
