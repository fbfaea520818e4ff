import { isDeepStrictEqual } from 'node:util';
import { creditIn, claimsPaidByUs, takingsOf } from '@cobijo/domain/billing/journal/accounts';
import { balancesOf } from '@cobijo/domain/billing/journal/entry';
import type { ClosedMonth } from '@cobijo/domain/billing/journal/records';
import { payoutIdOf } from '@cobijo/domain/billing/payouts/records';
import { sumHeadcounts } from '@cobijo/domain/cover/movements/totals';
import { remittanceSourceOf } from '@cobijo/domain/insurer/settlement/records';
import { isRemitted } from '@cobijo/domain/insurer/settlement/settlement-of';
import { collections } from '@cobijo/domain/registry/collections';
import { previousMonth } from '@cobijo/domain/shared/calendar/days';
import type { Check, Review } from './review';

async function checkSettlement(review: Review, { month, totals: { accounts } }: ClosedMonth) {
  const { change } = review;
  const path = collections.settlements.doc(month);
  const settlement = await change.get(path);
  if (!settlement) {
    review.fault(path, 'is missing');
    return;
  }
  const { premio, claimsPaid, net, carriedIn } = settlement;
  const entry = await change.get(collections.journal.doc(`settlement-${month}`));
  const booked = entry ? creditIn(balancesOf(entry), 'insurer-owed', 'before-journal') : 0;
  if (
    premio !== takingsOf(accounts) ||
    claimsPaid !== claimsPaidByUs(accounts) ||
    booked !== net - carriedIn
  )
    review.fault(path, 'disagrees with the journal');
  const payout = await change.get(collections.payouts.doc(payoutIdOf(remittanceSourceOf(month))));
  if ((payout?.amount ?? 0) !== (isRemitted(settlement) ? net : 0))
    review.fault(path, 'disagrees with its payout');
}

async function checkMovements(review: Review, { month }: ClosedMonth) {
  const path = collections.movementMonths.doc(month);
  const movements = await review.change.get(path);
  if (!movements?.isComplete) {
    review.fault(path, 'is missing or incomplete');
    return;
  }
  const { opening, counts, closing } = movements.totals;
  const before = await review.change.get(collections.movementMonths.doc(previousMonth(month)));
  if (before && !isDeepStrictEqual(before.totals.closing, opening))
    review.fault(path, 'does not begin with the insured that the month before ended with');
  if (!isDeepStrictEqual(sumHeadcounts([opening, ...counts]), closing))
    review.fault(path, 'does not add up');
}

/** None of this is repaired, since the insurer already has these figures. */
export const checkInsurerMonths: Check<ClosedMonth> = {
  from: collections.closedMonths,
  async inspect(review, closed) {
    if (!closed.isFinished) return;
    await checkSettlement(review, closed);
    await checkMovements(review, closed);
  },
};
