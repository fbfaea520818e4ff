import type { PaymentChannel } from '../../billing/ledger/records';
import type { PayoutAccount } from '../../billing/payouts/records';
import type { Day, Instant, Month } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/**
 * `producerBalances/{producerId}`: where a producer is paid, and what is owed each way. It stands
 * apart from the producer, whom all staff read. Every change to their money locks it.
 */
export interface ProducerBalance extends Stored {
  /** The producer's, for the staff's queue. */
  name: string;
  account: PayoutAccount | null;
  accountEnteredBy: string | null;
  /** The most that they may hold. Null while they may take no cash. */
  cashCeiling: Centavos | null;
  /** Negative when a receipt was annulled after its money had reached us. */
  cashHeld: Centavos;
  /** Since when they have held some without a break. */
  holdsCashSince: Instant | null;
  /** The cash that their latest monthly statement set off, if any. See `mostToHandIn`. */
  lastSetOff?: { amount: Centavos; on: Day } | null;
  /** The first part of their receipts' numbers. 0 until they are first allowed cash. */
  receiptBook: number;
  receiptsGiven: number;
  cashMovements: number;
  /** Zero or less: what the next statement opens with. */
  carried: Centavos;
  statementsIssued: number;
  /** The month of their latest statement. */
  statedThrough: Month | null;
  /** What each unpaid statement owes them, by its id. */
  due: Record<string, Centavos>;
  /** Earned before there was a journal. Nothing of it is owed until treasury says what is unpaid. */
  earlier: { since: Instant; byMonth: Record<Month, Centavos> } | null;
}

interface CashReceipt {
  number: string;
  /** Follows the ledger entry when its day is corrected. */
  paymentId: string;
  memberId: string;
  holderName: string;
}

type CashMovementKind = 'taken' | 'annulled' | 'handed-in' | 'hand-in-undone' | 'set-off';

/** `producers/{uid}/cash/{id}`: one change to the cash that a producer holds. They add up to it. */
export interface CashMovement extends Stored {
  kind: CashMovementKind;
  /** Positive when they hold more. */
  amount: Centavos;
  heldAfter: Centavos;
  on: Day;
  /** From 1, in the order in which they were recorded. */
  sequence: number;
  /** For cash taken, and for its annulment. */
  receipt?: CashReceipt;
  /** How a hand-in reached us. */
  channel?: PaymentChannel;
  /** The title of the statement that set it off. */
  statementTitle?: string;
  /** A later movement cancels this one. */
  isUndone?: true;
}

export interface StatementFigures {
  /** Zero or less: what the statement before it carried. */
  opening: Centavos;
  commission: Centavos;
  /** The cash that they held when it was issued. */
  cashHeld: Centavos;
  /** The part of that cash that they keep as commission. Negative when we give some back. */
  setOff: Centavos;
  toPay: Centavos;
  /** Zero or less. */
  carried: Centavos;
}

/**
 * `producers/{uid}/statements/{id}`. Its figures never change. The id is its month, with a suffix
 * for the one that settles earlier commissions.
 */
export interface Statement extends Stored, StatementFigures {
  kind: 'month' | 'earlier';
  month: Month;
  issuedOn: Day;
  /** From 1, in the order in which the balance runs. */
  sequence: number;
  /** As they were on that day. */
  producer: { name: string; dni: string; licence: string };
  /** The premiums behind the month's commissions, less those returned. */
  collected: Centavos;
  /** The part of the month's commissions that is from before the journal, and not in `commission`. */
  earlier: Centavos;
  /** For the kind `earlier`: each month that it settles. */
  months?: { month: Month; amount: Centavos; wasPaid: boolean }[];
  /** These two follow its payout. */
  paidOn: Day | null;
  bouncedOn: Day | null;
}

export const producerPayCollections = {
  producerBalances: collection<ProducerBalance>('producerBalances'),
  producerCash: (producerId: string) => collection<CashMovement>(`producers/${producerId}/cash`),
  producerStatements: (producerId: string) =>
    collection<Statement>(`producers/${producerId}/statements`),
};
