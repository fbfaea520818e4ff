import { planLabel } from '../../catalogue/plan-label';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { coverAfterPayment } from '../orders/cover-after-payment';
import { describeCoverAfter } from '../orders/promise-wording';
import type { Quote } from '../orders/quote';
import type { Account } from './account';
import type { Credit } from './types';

export function describeQuote({ termId, periods }: Quote): string {
  const [first] = periods;
  const plan = first ? planLabel(first) : '';
  if (termId === null || !first?.dueOn) return `el alta en ${plan}`;
  return periods.length === 1
    ? `la cuota del ${formatDay(first.dueOn)} de ${plan}`
    : `${periods.length} cuotas de ${plan}, desde la del ${formatDay(first.dueOn)}`;
}

/** What a credit would buy, and the cover that it would leave. */
export function describeWithCover(
  due: Quote,
  { day }: Credit,
  account: Account,
  today: Day,
): string {
  // Matching reads no whole ledger, which the answer would need once a later entry exists.
  if (account.payments.some(({ paidOn, isUndone }) => isUndone || paidOn >= day))
    return describeQuote(due);
  const cover = coverAfterPayment(account.member, {
    termId: due.termId,
    periods: due.periods,
    paidOn: day,
  });
  return `${describeQuote(due)}. ${describeCoverAfter(cover, day, today).replace(/\.$/, '')}`;
}
