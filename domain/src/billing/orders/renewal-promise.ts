import type { PriceList } from '../../catalogue/prices';
import { standingOn } from '../../membership/standing';
import type { LedgerMovement } from '../../membership/types';
import { addDays, earliest, type Day } from '../../shared/calendar/days';
import { coverAfterPayment, type CoverAfterPayment, type Payer } from './cover-after-payment';
import { quote, type Quote } from './quote';

/** What may be said to someone who is asked for a plain renewal. */
export interface RenewalPromise {
  due: Quote;
  ifPaidToday: CoverAfterPayment;
  /** The last day on which paying all that is due by then keeps the cover, or brings it back. */
  lastDayToPay: Day;
  /** The last day on which today's amount does so. After it, another premium has fallen due. */
  lastDayAtThisAmount: Day;
}

/** Null when there is nothing to ask for: no term is running, or paying would add no cover. */
export function renewalPromise(
  payer: Payer,
  prices: PriceList,
  today: Day,
  ledger?: readonly LedgerMovement[],
): RenewalPromise | null {
  const { membership } = payer;
  const standing = standingOn(membership, today);
  if (!('coveredThrough' in standing) && standing.state !== 'suspended') return null;
  const { term } = standing;
  const ifPaidOn = (paidOn: Day) => {
    const due = quote(membership, term.renewsAs, prices, paidOn);
    const cover = due && coverAfterPayment(payer, { ...due, paidOn }, ledger);
    return due && cover?.addsCover ? { due, cover } : null;
  };
  const now = ifPaidOn(today);
  if (!now) return null;

  let lastDayToPay = standing.state === 'suspended' ? standing.lastDay : standing.coveredThrough;
  while (lastDayToPay > today && !ifPaidOn(lastDayToPay)) lastDayToPay = addDays(lastDayToPay, -1);
  return {
    due: now.due,
    ifPaidToday: now.cover,
    lastDayToPay,
    lastDayAtThisAmount: earliest(lastDayToPay, addDays(now.cover.term.chargeDate, -1)),
  };
}
