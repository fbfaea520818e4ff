import type { Instant } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import type { Payout, PayoutAccount } from './records';

export const isSameAccount = (a: PayoutAccount | null, b: PayoutAccount | null) =>
  a?.cbu === b?.cbu && a?.taxId === b?.taxId && a?.holderName === b?.holderName;

/** The payout with another account, or the same object if that is the one it has. */
export function withAccount(
  payout: Payout,
  account: PayoutAccount | null,
  enteredBy?: string,
): Payout {
  if (isSameAccount(payout.account, account)) return payout;
  const { accountEnteredBy: _, hasAccountFailed: __, ...rest } = payout;
  const revision = payout.revision + 1;
  return {
    ...rest,
    account,
    revision,
    ...(account && enteredBy && { accountEnteredBy: enteredBy }),
  };
}

/**
 * An unpaid payout once `amount` is what it owes. With nothing owed it is cancelled, unless it is
 * in a payment file: then it stays in sight until treasury says whether the bank sent it.
 */
export function withAmount(payout: Payout, amount: Centavos, at: Instant): Payout {
  if (amount === 0 && !payout.filed)
    return payout.status === 'cancelled'
      ? payout
      : { ...payout, status: 'cancelled', isUnderReview: false, closedAt: at };
  if (amount === payout.amount && payout.status === 'due') return payout;
  return { ...payout, amount, status: 'due', closedAt: null, revision: payout.revision + 1 };
}

/**
 * Shares what a source owes among its unpaid payouts. Those in a file keep their amount while it
 * lasts, and one other takes the rest. `rest` is what is left over when there is no other.
 */
export function shareAmong(unpaid: readonly Payout[], owed: Centavos) {
  let rest = owed;
  const rank = ({ filed, status }: Payout) => (filed ? 0 : status === 'due' ? 1 : 2);
  const shares = unpaid
    .toSorted((a, b) => rank(a) - rank(b))
    .map((payout) => {
      const amount = Math.min(rest, payout.filed?.amount ?? rest);
      rest -= amount;
      return { payout, amount };
    });
  return { shares, rest };
}
