// The journal against the records that it follows. It is also the migration that gives the money of
// release 1.0.0 its entries.
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { addBalances } from '@cobijo/domain/billing/journal/accounts';
import { balancesOf, isBalanced } from '@cobijo/domain/billing/journal/entry';
import { paymentIdIn } from '@cobijo/domain/billing/journal/payment-records';
import { payoutPostings } from '@cobijo/domain/billing/journal/postings';
import type { JournalEntry } from '@cobijo/domain/billing/journal/records';
import {
  balancesOfStake,
  PART_KEY,
  type JournalSource,
} from '@cobijo/domain/billing/journal/stake';
import { ledgerProblems } from '@cobijo/domain/billing/ledger/ledger-problems';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { commissionLineOf } from '@cobijo/domain/producers/commission';
import type { CommissionLine } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { monthOf } from '@cobijo/domain/shared/calendar/days';
import { ERASED_NAME } from '@cobijo/domain/shared/personal-data/declaration';
import { isDeepStrictEqual } from 'node:util';
import { book } from '../core/journal/book';
import { bookFollowed, unbooked } from '../core/journal/follow-money';
import {
  loadMemberPayments,
  loadPaymentsAround,
  type Payments,
} from '../core/journal/load-payments';
import type { Change } from '../platform/change';
import type { Check, Review } from './review';

const bookedFor = (change: Change, sourceId: string) =>
  change.list(queries.journalOfSource(sourceId));

async function expectFollowed(review: Review, payments: Payments): Promise<void> {
  const { change } = review;
  for (const followed of unbooked(change, payments)) {
    const { id, booked } = followed.records;
    const path = collections.journalSources.doc(id);
    // Starting again would book the same money twice.
    if (!booked && (await bookedFor(change, id)).length > 0)
      review.fault(path, 'is missing, though the journal has entries of it');
    else
      review.expectAdded(path, booked ? 'is behind its records' : 'is not in the journal', () =>
        bookFollowed(change, followed),
      );
  }
}

/** A damaged ledger, which the member's own check reports, must not get into the journal. */
async function hasSoundLedger(change: Change, member: Member): Promise<boolean> {
  const ledger = await change.list(queries.ledgerOf(member.id));
  const listed = (member as Partial<Member>).ledgerIds ?? [];
  return (
    listed.length === ledger.length && ledgerProblems(member.terms, ledger, listed).length === 0
  );
}

/** One transaction for all of a member's payments keeps the migration short. */
const followMembers: Check<Member> = {
  from: collections.members,
  feedsJournal: true,
  async inspect(review, member) {
    review.memberId = member.id;
    if (await hasSoundLedger(review.change, member))
      await expectFollowed(review, await loadMemberPayments(review.change, member.id));
    else review.fault(collections.members.doc(member.id), 'has a ledger that cannot be booked');
  },
};

const followErasedMembers: Check<LedgerEntry> = {
  from: collections.ledger,
  feedsJournal: true,
  async inspect(review, { id, kind, memberId }) {
    const { change } = review;
    if (kind !== 'payment' || !(await change.get(collections.erasures.doc(memberId)))) return;
    await expectFollowed(review, await loadPaymentsAround(change, id));
  },
};

const followHolds: Check<HeldPayment> = {
  from: collections.heldPayments,
  feedsJournal: true,
  async inspect(review, { id }) {
    const { change } = review;
    const ids = [id, paymentIdIn(id)];
    for (const each of ids) if (await change.get(collections.ledger.doc(each))) return;
    await expectFollowed(review, await loadPaymentsAround(change, id));
  },
};

const followPayouts: Check<Payout> = {
  from: collections.payouts,
  feedsJournal: true,
  async inspect(review, payout) {
    const { change } = review;
    for (const posting of payoutPostings(payout).filter(({ lines }) => lines.length > 0)) {
      const path = collections.journal.doc(posting.id);
      const entry = await change.get(path);
      if (!entry) review.expectAdded(path, 'is missing', () => book(change, posting));
      else if (!isDeepStrictEqual(entry.lines, posting.lines))
        review.fault(path, `does not match the payout ${payout.id}`);
    }
  },
};

const checkSources: Check<JournalSource> = {
  from: collections.journalSources,
  async inspect(review, { id, stake, account, entries, followed }) {
    for (const key of followed.filter((each) => !each.startsWith(PART_KEY)))
      if (!(await review.change.get(collections.ledger.doc(key))))
        review.fault(collections.journalSources.doc(id), `its ledger entry ${key} is missing`);
    const booked = await bookedFor(review.change, id);
    const sum = addBalances(...booked.map(balancesOf));
    if (booked.length !== entries || !isDeepStrictEqual(sum, balancesOfStake(stake, account)))
      review.fault(collections.journalSources.doc(id), 'is not what its entries add up to');
  },
};

async function expectCommissionLine(review: Review, entry: JournalEntry): Promise<void> {
  const { memberId, producerId } = entry;
  const line = commissionLineOf(entry);
  if (!line || !producerId || !memberId) return;
  const erasure = await review.change.get(collections.erasures.doc(memberId));
  // Until an erasure has finished, a line may or may not still hold the name.
  if (erasure?.finishedAt === null) return;
  const holderName = erasure ? ERASED_NAME : line.holderName;
  await review.expect(collections.commissions(producerId), { ...line, holderName });
}

const checkEntries: Check<JournalEntry> = {
  from: collections.journal,
  async inspect(review, entry) {
    const { id, day, month, isLate, method, sourceId } = entry;
    const path = collections.journal.doc(id);
    if (!isBalanced(entry)) review.fault(path, 'does not balance');
    else if (isLate ? month <= monthOf(day) : month !== monthOf(day))
      review.fault(path, 'is booked in the wrong month');
    else if (method && !(await review.change.get(collections.journalSources.doc(sourceId))))
      review.fault(path, `is of the unknown payment ${sourceId}`);
    else await expectCommissionLine(review, entry);
  },
};

const checkStrayCommissions: Check<CommissionLine> = {
  from: collections.commissions('*'),
  isBeneath: true,
  async inspect(review, { id, entryKind }, producerId) {
    const { change } = review;
    const path = collections.commissions(producerId).doc(id);
    const entry = await change.get(collections.journal.doc(id));
    // A line of release 1.0.0 stands on its ledger entry until the migration replaces it.
    const source = entry ?? (entryKind ? null : await change.get(collections.ledger.doc(id)));
    // Entries are never deleted, so the line may be all that is left of a lost one.
    if (!source) review.fault(path, 'its journal entry is missing');
    else if (source.producerId !== producerId || (entry && !commissionLineOf(entry)))
      review.expectGone(path, 'was earned by no entry');
  },
};

export const JOURNAL_CHECKS: Check[] = [
  followMembers,
  followErasedMembers,
  followHolds,
  followPayouts,
  checkSources,
  checkEntries,
  checkStrayCommissions,
];
